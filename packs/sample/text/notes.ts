import { marked } from "marked";

/** The sample game's text. Bold words are controls, or names in the game, and a test checks each. */

const html = (text: string): string => marked.parse(text, { async: false });

export const START_HERE = html(`
Wren, a courier, has read a letter that she was only meant to carry. It proves that Baron Osterley knew the Harrow
viaduct was unsound before it fell. She and her friend Bram have one night to get it to a newspaper in the capital, and
the only train is the Baron’s own.

### Your first encounter

Everything happens on the Table, behind this window. You need no map, and you can play every part yourself.

1. Click **The Mail Car**, under **Scenes** or in the combat tracker, to put the first scene in play. At the practice table
   it is in play already, and Wren has rolled to stay hidden: click the price beside an aspect to invoke it, then take the outcome.
2. In your hand, at the foot, type *Guard, Brawling +2, Paid by the Arrest* and press Enter.
3. Click **Begin a fight**, then **Start the fight**. Initiative is rolled, and each side gets its slots.
4. Click **Take the turn** or a **Take with…** button, then a face to target, then a number to attack with it.
5. Defend on the roll that appears. Every aspect on screen now shows its price, and a click on that is +2.
6. Take the outcome, and click **End turn**.

### The whole game

There are three scenes: The Mail Car, The Roof Run and The Signal Box. Each has notes that say what
happens and what to click. Click the scene’s name at the top of the Table, then **Notes**.

To hand Wren and Bram to players in Foundry, make each player an owner of the actor, and choose it as their character
in User Configuration. At the practice table they belong to Player 1 and Player 2 already.

@UUID[Compendium.fourfold.manual.JournalEntry.fourfoldManualGm]{The GM’s manual} has the rest.
`);

export const MAIL_CAR = html(`
*This scene teaches checks, invokes, compels and an encounter.*

> Midnight, an hour out of Harrow. You are hiding among the mailbags when the door bangs open and a lantern comes
> swinging down the car. Someone is reading the labels, one sack at a time.

### 1. A check

Ask what they do. To stay hidden, Wren’s player clicks where **Agility** meets **Covertly**, in their hand at the foot
of the Table. The roll compares her total with 7. Other plans use other pairs; Bram might wedge the door with Might and Forcefully.

### 2. An invoke

The dice do not end a check. Anyone can click the price beside an aspect, and pay a fate point for +2. *Stacks of
Mailbags* has a gold tag because the players have a free invoke on it. You can push back with *Swaying Lanterns*. When nobody
wants to spend more, the roller clicks the outcome.

On a success the guard walks past, and they overhear that an inspector is aboard. On a failure he has seen a boot.

### 3. A compel

The guard hums Bram’s old entrance march. On the Table, point at *Cannot Resist an Audience* and click the hand: surely he
joins in? His player clicks **Accept** and gains a point, or pays one to refuse. If they stay hidden even so, the train
brakes for the tunnel and tips the sacks over.

### 4. An encounter

1. In the tracker, click **Begin an encounter**, **Add the party** and **Railway Guard**. Click him again for a second guard.
2. Click **Start**. A slot belongs to a side, so the players choose which of them takes each of theirs.
3. On a turn, click a face to target, then a trait. A turn also has a minor action, such as closing in or aiming.
4. The target defends on the card, and absorbs a hit with stress or a consequence, or is taken out.

The guard is paid by the arrest, not by the bruise. Once he has a consequence, choose **Concede** in his menu. He runs
for Inspector Quill, and the only way left is up through the skylight.

### 5. Moving on

Click **End encounter**. Then on the Table click **End scene**, which clears stress, and play **The Roof Run**. If
anything went wrong, the ledger has **Undo**.
`);

export const ROOF_RUN = html(`
*This scene teaches advantages, contests, hidden aspects and mobs.*

> Sleet, smoke and forty miles an hour. Six cars ahead is the coupling that would cut the Baron’s men loose. Behind you
> a neat grey hat rises through the skylight, and along the embankment three riders are keeping pace.

### 1. Create an advantage

Give them a moment to prepare. A player Shift-clicks a trait, picks **Advantage** and rolls. On a success they type a
name, such as *A Rope of Mail Straps*, and it joins the scene with a free invoke. *Slick with Sleet* is marked as a
problem, so it raises their difficulties by itself.

### 2. A contest

Click **Contest** in the tracker. It is a race to the coupling against Inspector Quill. One player rolls
for their side, and the other clicks **Help with…** and their name. You roll Quill’s **Anything else**, since he is no athlete. Click
**Score the exchange**, and repeat until a side has three victories.

After the first exchange, open the menu of *A Low Gantry* on the Table and reveal it. It is coming at head height, and
either side may invoke it.

If the players win, Quill is left behind with the rear cars. If they lose, he reaches the coupling with them, and they
must talk. He is *In the Baron’s Pocket* and hates it: an advantage against him with **Find a hidden aspect** shows that.

### 3. A mob

The train slows for the viaduct, and the riders jump aboard. Begin an encounter with the party and the **Outriders**.
The three act as one, with +1 for each beyond the first, and a big hit fells several. Suggest that one character
creates an advantage and the other spends it.

Someone who is losing can **Concede**, for a fate point. They reach the next scene in handcuffs, which is a fine way to
meet a baron.

### 4. Moving on

End the encounter and the scene, and play **The Signal Box**.
`);

export const SIGNAL_BOX = html(`
*This scene teaches questions, encounters of words, bargains and milestones.*

> Dawn, and a red signal where there should be none. In the box above the line, a man in a fur collar has sent the
> signalman home and made a pot of tea. He has set out three cups.

### 1. Let them ask

On the Table, a player can propose a detail on the line beside the index cards: is there a reporter on the train? You
answer yes, no, or yes for a point. If they ask about the telegraph, reveal *The Telegraph Is Still Live*.

### 2. An encounter of words

Begin an encounter with the party and **Baron Osterley**. Under the sliders, set its kind to **Nonviolent** and its time
limit to 4 rounds, after which his men arrive. The order is now only a suggestion.

He wants the letter, and opens by offering to pay Wren’s debts. That is a compel on *Owes the Wrong People*. His stunt
appears on the card when he creates an advantage: click it when it fits.

Attacks with Social or Mental wear him down as blows would. He is *Terrified of Being Laughed At*, there are
*Passengers at Every Window*, and Bram has *A Voice Like a Foghorn*. Let the players put that together. If they do, he
draws his pistol: click **Turn violent**.

### 3. A bargain

Wiring the letter to the capital, or clearing the signal, is a check against 9. If it fails, click **That does not
settle it…** on the card and offer a bargain: it works, but Wren’s name goes out with it.

### 4. The end

If the Baron is taken out or concedes, the story is in the evening papers. If time runs out he keeps the letter, but
Wren has read it, and Quill knows where the engineer’s copy is kept.

End the scene. Under **Session** on the Table, end the scenario and give everyone a **Significant milestone**. Their
sheets offer what they have earned. Next time they might take stunts from the compendium: each has three to come.
`);
