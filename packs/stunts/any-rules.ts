import { stunt, bonus, feat, filed } from "../build.ts";

export default [
  feat("Packed for This", "Produce one ordinary thing that would fit in your bag.", { per: "session", uses: 2 }),
  feat("We’ve Met", "Name a minor character who has just appeared. You know them, and they owe you a small favour.", {
    per: "session",
  }),
  feat(
    "The Back Way",
    "Leave a scene that is not a conflict, with anyone who will follow, by a way that nobody was watching.",
    { cost: 1 },
  ),
  feat("One Honest Answer", "After a minute’s talk with someone, ask the GM what they want from this scene.", {
    per: "scene",
  }),
  bonus("Not Today", "", "defend", "you already have a consequence", "Being hurt concentrates your mind.", {
    per: "scene",
  }),
  bonus(
    "Beginner’s Luck",
    "",
    "overcome",
    "you have never tried this before",
    "Nobody told you that it was difficult.",
    { per: "session" },
  ),

  stunt("Been Through Worse", "There is room on you for one more bruise.", { effect: "slot", amount: 2 }),
  stunt("Walk It Off", "You refuse to make a fuss, and it works.", {
    effect: "ease",
    amount: 4,
    cost: 1,
    per: "session",
  }),
  stunt("Long Legs", "Other people have to trot.", { effect: "move", amount: 2 }),
  stunt("Short Cut", "You know a way through.", { effect: "dash", per: "session" }),
  stunt("Lucky Penny", "You find one more often than is reasonable.", {
    effect: "boost",
    text: "A Stroke of Luck",
    per: "session",
  }),
  stunt("Spilled Marbles", "You never leave home without them.", {
    effect: "aspect",
    trigger: "use",
    on: "zone",
    text: "Marbles Underfoot",
    amount: 0,
    opposition: 2,
    per: "scene",
  }),
  stunt("Eyes on Me", "Where everyone acts at once, you keep one foe busy.", {
    effect: "bind",
    actions: ["attack"],
    per: "conflict",
  }),
  stunt("Slip the Clinch", "Where everyone acts at once, nobody keeps you busy.", {
    effect: "unbind",
    per: "conflict",
  }),
].map((each) => filed({ folderName: "Any rules" }, each));
