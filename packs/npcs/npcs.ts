import { aspect, bonus, fromTemplate, gear, SCALES, type ItemSource, type Scale } from "../build.ts";

const secret = (name: string): ItemSource => aspect(name, { hidden: true });

const under =
  (scale: Scale) => (role: string, name: string, traits: string[], items: ItemSource[], advice: string) => ({
    ...fromTemplate(scale, role, name, traits, items, advice),
    folderName: scale.folderName,
  });

const fourfold = under(SCALES.fourfold);
const accelerated = under(SCALES.accelerated);
const skills = under({
  ...SCALES.skills,
  says: "For Fate Core, Classic Conflict and All at Once. The ratings also suit Fate Condensed: pick one of its templates under Edit for the stress boxes.",
});

export default [
  fourfold(
    "averageNpc",
    "Night Porter",
    ["Knowing who came in"],
    [aspect("Awake, Technically")],
    "He will not fight. He will ring a bell, and remember faces for anyone who tips.",
  ),
  fourfold(
    "fairNpc",
    "Debt Collector",
    ["Leaning on people", "Brawling"],
    [aspect("Nothing Personal"), gear("Cudgel", { weapon: 1, reach: "close" })],
    "She breaks things before people, and takes part payment in information.",
  ),
  fourfold(
    "goodNpc",
    "Hired Duellist",
    ["Fencing", "Insults", "Footwork"],
    [
      aspect("Eleven Wins, No Friends"),
      secret("The Left Eye Is Failing"),
      gear("Sabre", { weapon: 2, reach: "close" }),
    ],
    "He goads one character into facing him alone, and concedes gracefully at first blood.",
  ),
  fourfold(
    "goodNpc",
    "Marsh Hound",
    ["Tracking", "Biting", "Swimming"],
    [aspect("Never Loses a Scent"), secret("Was Somebody’s Pet")],
    "It creates an advantage by dragging someone down, then holds them until its handler comes.",
  ),
  fourfold(
    "supporting",
    "Madam Sorrel",
    ["Bargaining", "Seeing through people", "Poisons", "Slipping away"],
    [
      aspect("Buys Secrets, Sells Silence"),
      secret("Her Son Is in the Watch"),
      bonus(
        "I Have a File on You",
        "",
        "attack",
        "she names something that her target has hidden",
        "She reads it aloud, kindly.",
      ),
    ],
    "A patron or an enemy, often in the same week. She concedes early and comes back better informed.",
  ),
  fourfold(
    "mob",
    "Dockside Toughs",
    ["Brawling", "Jeering"],
    [aspect("Brave in Company")],
    "They surround whoever is alone. The last one standing remembers an appointment.",
  ),
  fourfold(
    "side",
    "The City Watch",
    ["Cordons", "Truncheons", "Asking around", "Giving chase"],
    [aspect("A Whistle on Every Corner"), aspect("Three Months Unpaid")],
    "The whole force as one opponent, for a manhunt or a riot. Taking it out means that the search is called off.",
  ),

  skills(
    "fairNpc",
    "Customs Officer",
    ["investigate", "will"],
    [aspect("There Is a Form for That")],
    "She cannot be bribed with money, but is desperate to be transferred.",
  ),
  skills(
    "goodNpc",
    "Rooftop Marksman",
    ["shoot", "stealth", "notice"],
    [aspect("Paid Half in Advance"), gear("Long rifle", { weapon: 2, shots: 1 })],
    "Start him two zones away, behind a border. He leaves as soon as anyone reaches his zone.",
  ),
  skills(
    "supporting",
    "Captain Idris Vane",
    ["provoke", "fight", "will", "athletics"],
    [
      aspect("Cashiered, and Still Giving Orders"),
      secret("Cannot Leave a Soldier Behind"),
      bonus(
        "Parade-Ground Voice",
        "provoke",
        "advantage",
        "he shouts an order at someone who has served",
        "Their heels come together by themselves.",
      ),
    ],
    "He spends his first turn on an advantage for his followers. Give him a mob.",
  ),
  skills(
    "mob",
    "Press Gang",
    ["fight", "physique"],
    [aspect("Paid by the Head")],
    "They want prisoners. Someone whom they take out wakes up at sea.",
  ),

  accelerated(
    "toughMook",
    "Clockwork Sentry",
    ["Guarding a door", "Not getting tired"],
    [aspect("Follows Its Orders Exactly"), secret("The Key Is in Its Back")],
    "It never leaves its post, and its orders have a loophole.",
  ),
  accelerated(
    "supporting",
    "The Magpie",
    ["flashy", "quick", "sneaky", "clever", "forceful", "careful"],
    [
      aspect("Thief Who Sends Invitations"),
      secret("Gives It All Away"),
      bonus("Exit, Applauded", "flashy", "overcome", "she escapes in front of witnesses", "There is always a rope."),
    ],
    "A rival who would rather be admired than win. She may change sides for a better audience.",
  ),
  accelerated(
    "mob",
    "Pantry Goblins",
    ["Swarming", "Making off with things"],
    [aspect("Will Do Anything for Jam")],
    "They steal whatever the characters need next, and can be bought.",
  ),
];
