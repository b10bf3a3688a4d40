import { bonus, feat, filed, GENRES, stunt, swap } from "../build.ts";

/** Each preset also takes the stunts for its list of traits. Most of these name its tracks. */
export const GENRE_STUNTS = {
  urbanFantasy: [
    stunt("Put It on My Tab", "Somebody is always willing to help, and to remember it.", {
      effect: "bonus",
      actions: ["overcome", "advantage"],
      amount: 3,
      marks: "beholden",
    }),
    stunt("Nowhere Left to Run", "You are at your best with nowhere to go.", {
      effect: "bonus",
      trait: "forceful",
      actions: ["attack"],
      marked: "cornered",
    }),
    bonus(
      "Read the Small Print",
      "clever",
      "defend",
      "something inhuman offers you a bargain",
      "They cannot lie, so it must be in there somewhere.",
    ),
    bonus(
      "Salt in Every Pocket",
      "careful",
      "advantage",
      "you have a minute to ward a door or window",
      "Your dry cleaner has stopped asking.",
    ),
  ],
  pulp: [
    bonus(
      "Built It on the Way Here",
      "crafts",
      "advantage",
      "you produce a device that nobody saw you make",
      "It has not been tested, as such.",
    ),
    swap(
      "It’s Only Physics",
      "lore",
      "athletics",
      "overcome",
      "you have a moment to work out the angles",
      "The jump is perfectly safe on paper.",
    ),
    stunt("Any Landing", "You have walked away from all of them.", {
      effect: "outcome",
      trait: "drive",
      actions: ["overcome"],
      outcomes: ["fail"],
      to: "tie",
      per: "session",
    }),
    stunt("Form a Queue", "You have two fists, and a swing that goes on for a while.", {
      effect: "spread",
      trait: "fight",
      per: "conflict",
    }),
  ],
  horror: [
    stunt("It Whispers the Answer", "It has never yet been wrong.", {
      effect: "bonus",
      trait: "lore",
      actions: ["overcome", "advantage"],
      amount: 3,
      marks: "corruption",
    }),
    stunt("Let It In", "For a moment it is not you who is being hurt.", {
      effect: "taken",
      amount: 3,
      marks: "corruption",
      per: "scene",
    }),
    stunt("It Takes One to Know One", "You can smell it on them now.", {
      effect: "bonus",
      trait: "notice",
      marked: "corruption",
      when: "something unnatural is near",
    }),
    bonus("Count to Ten", "will", "defend", "you can shut your eyes", "It is usually still there at ten."),
    feat("I’ve Got You", "Arrive beside a friend who is alone and in danger.", { cost: 1, pool: "partyPool" }),
  ],
};

export default (["urbanFantasy", "pulp", "horror"] as const).flatMap((key) =>
  GENRE_STUNTS[key].map((each) => filed(GENRES[key], each)),
);
