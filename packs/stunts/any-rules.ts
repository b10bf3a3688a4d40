import { bonus, feat, filed } from "../build.ts";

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
].map((stunt) => filed({ folderName: "Any rules" }, stunt));
