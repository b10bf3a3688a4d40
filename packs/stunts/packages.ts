import { aspect, bonus, feat, filed, gear, grantId, grantsOf, paragraphs, stunt, type ItemSource } from "../build.ts";

const track = (name: string, text: string, system: object): ItemSource => ({
  type: "track",
  name,
  system: { description: paragraphs(text), ...system },
});

/** An aspect while it is marked. It absorbs nothing. */
const condition = (name: string, text: string, terms: object) =>
  track(name, text, { kind: "condition", shifts: 0, ...terms });

const boxes = (name: string, text: string, terms: object) => track(name, text, { kind: "tally", ...terms });

/** `granted` is given a way to name the package's own tracks. */
function bundle(name: string, text: string, granted: (own: (track: string) => string) => ItemSource[]) {
  const grants = grantsOf(
    name,
    granted((each) => grantId(name, each)),
  );
  return filed({ folderName: "Packages" }, gear(name, { gear: false, grants, description: paragraphs(text) }));
}

/** Written for the Urban Fantasy preset. They name Fate Accelerated's approaches, and no track but their own. */
export default [
  bundle("Hedge Witch", "You learned it at a kitchen table, from someone who never called it magic.", (own) => [
    aspect("The Old Craft", { scale: 1 }),
    boxes("Charms", "What you knotted, brewed and chalked beforehand.", { boxes: 3, clears: "session" }),
    condition("Overdrawn", "You took more than the place could spare.", {
      clears: "hand",
      until: "After a night under your own roof",
    }),
    stunt("Knot and Needle", "You untie one, and what it held comes out.", {
      effect: "bonus",
      actions: ["advantage", "overcome"],
      marks: own("Charms"),
    }),
    stunt("Pull from the Roots", "Every light in the street dips.", {
      effect: "dealt",
      actions: ["attack"],
      amount: 3,
      marks: own("Overdrawn"),
    }),
  ]),
  bundle("Skin-Turner", "There is another shape folded up inside you, and it would like to stretch.", (own) => [
    aspect("Older Blood", { scale: 1 }),
    condition("On Four Legs", "Mark it to change. You cannot speak or hold anything.", { clears: "scene" }),
    boxes("Wildness", "With every box marked, the GM says where you wake up.", { boxes: 4, clears: "slide" }),
    stunt("All Teeth", "It settles most arguments.", {
      effect: "bonus",
      trait: "forceful",
      actions: ["attack"],
      marked: own("On Four Legs"),
    }),
    stunt("It Closes Over", "You let the animal take the wound.", {
      effect: "taken",
      amount: 2,
      marks: own("Wildness"),
    }),
  ]),
  bundle("Unquiet Dead", "You died with something left to do, and have been too busy to lie down.", (own) => [
    aspect("No Pulse to Speak Of", { scale: 1 }),
    condition("Coming Apart", "The seams are showing.", {
      shifts: 2,
      times: 2,
      clears: "hand",
      until: "After a night in your grave",
    }),
    boxes("Borrowed Warmth", "Clear a box whenever you let someone see what you are.", {
      boxes: 2,
      startsMarked: true,
      clears: "session",
    }),
    bonus("Pass for Living", "sneaky", "overcome", "someone looks at you closely", "Remember to blink.", {
      marked: own("Borrowed Warmth"),
    }),
    feat("Ask the Neighbours", "Put one question to the dead of this place, and get a true answer.", {
      per: "session",
    }),
  ]),
  bundle(
    "Coroner’s Officer",
    "You have no powers. You have keys, forms, and a drawer of cases that made no sense.",
    (own) => [
      boxes("Strings Pulled", "Colleagues will do only so much without asking why.", {
        boxes: 4,
        clears: "hand",
        until: "A box for each case closed",
      }),
      condition("Under Review", "Somebody upstairs is reading your reports.", {
        shifts: 2,
        clears: "hand",
        until: "Once you explain yourself",
      }),
      stunt("Official Business", "Most doors open to a lanyard.", {
        effect: "bonus",
        actions: ["overcome", "advantage"],
        marks: own("Strings Pulled"),
        clear: own("Under Review"),
      }),
      bonus(
        "Seen What They Do",
        "careful",
        "defend",
        "your attacker is of a greater scale",
        "You have measured the bite marks.",
      ),
      bonus(
        "Cause of Death",
        "clever",
        "advantage",
        "you examine a body or the place where it lay",
        "They all have something to say.",
      ),
    ],
  ),
];
