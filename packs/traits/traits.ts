import { PRESETS } from "../../src/rules/index.ts";
import { filed, paragraphs, say, SCALES } from "../build.ts";

const ABOUT: Record<string, string> = {
  might: "What your body can lift, break and put up with.",
  agility: "Balance, aim and quick hands.",
  mental: "What you notice, what you remember, and how long you can keep your head.",
  social: "How well you read people, and how far you can move them.",
  boldly: "In plain view, with your name on it. A failure is just as public.",
  cautiously: "With a second look and a way back. It costs time.",
  cleverly: "By a route that nobody else had thought of. It has many parts to go wrong.",
  covertly: "So that nobody knows it was you, or that it happened. Being caught looks bad.",
  forcefully: "Straight through. Things get broken.",
  quickly: "Before anyone is ready, perhaps including you.",

  academics: "What is taught in schools and written in journals: medicine, law, history and the sciences.",
  athletics: "Running, climbing, leaping, and not being where the blow lands.",
  burglary: "Locks, alarms, pockets, and knowing which window is never fastened.",
  contacts: "Whom you know, and whom they know. It finds a person, a rumour or a favour.",
  crafts: "Building a thing, mending it, or seeing which bolt holds it together.",
  deceive: "Being believed when you should not be, by word, disguise or misdirection.",
  drive: "Getting the most out of anything with wheels, reins or a rudder.",
  empathy: "Hearing what someone is not saying. It catches a lie, and helps a hurt mind to mend.",
  fight: "Hitting and not being hit, at arm’s length.",
  investigate: "Patient looking: through a room, a ledger or a witness’s story.",
  lore: "Knowing the answer already, or which shelf it is on.",
  notice: "Catching the thing that is out of place, without having looked for it.",
  physique: "Strength and stamina. A good rating adds boxes to physical stress.",
  provoke: "Making someone angry, ashamed or afraid. It attacks mental stress.",
  rapport: "Being liked and trusted, and getting a yes that nobody regrets.",
  resources: "What you can buy, borrow or have sent round by morning.",
  shoot: "Hitting something from a distance, with whatever your world throws or fires.",
  stealth: "Going unseen and unheard, and leaving nothing behind.",
  will: "Carrying on through fear, pain or tedium. A good rating adds boxes to mental stress.",

  careful: "You check it twice, and it is right.",
  clever: "You find the trick to it.",
  flashy: "You make sure that everyone is watching.",
  forceful: "You push until something gives.",
  quick: "You are done before the others have decided.",
  sneaky: "You were never there.",
};

/** Condensed has every skill. A trait arrives at the lowest rating that its list gives. */
export default [SCALES.fourfold, { ...SCALES.skills, rules: PRESETS.condensed }, SCALES.accelerated].flatMap((scale) =>
  scale.rules.traits.flatMap(({ key: list, ratings, traits }) =>
    traits.map(({ key }) => {
      const rating = ratings.length < traits.length ? 0 : Math.min(...ratings);
      const system = { key, list, rating, description: paragraphs(ABOUT[key] ?? "", `<em>${scale.says}</em>`) };
      return filed(scale, { type: "trait", name: say(key), system });
    }),
  ),
);
