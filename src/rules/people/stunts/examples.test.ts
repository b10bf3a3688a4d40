import { expect, test } from "vitest";
import { idOf } from "../../base/index.ts";
import { findTrait } from "../../model/index.ts";
import { slotsFor } from "../harm/track.ts";
import { effectOf } from "./effect.ts";
import { standingRows } from "./standing-rows.ts";
import { bout } from "./testing.ts";

// The mechanics of the example stunts in Fate Core, Accelerated and Condensed, under names of our own. Six more are only narration.

const WON = ["succeed", "style"];
const bonus = (trait, actions, more = {}) => ({
  effect: "bonus",
  trait,
  actions: actions.split(" "),
  when: "in its case",
  ...more,
});
const swap = (trait, instead, more = {}) => ({ effect: "swap", trait, instead, when: "in its case", ...more });
const widen = (trait, action) => ({ effect: "widen", trait, actions: [action], when: "in its case" });
const order = (trait) => ({ effect: "order", trait, instead: "notice" });
const styled = (trait, action, more) => ({
  effect: "aspect",
  trait,
  actions: [action],
  outcomes: ["style"],
  boost: true,
  ...more,
});
const won = (effect, trait, action, more = {}) => ({
  effect,
  trigger: "result",
  trait,
  actions: [action],
  outcomes: WON,
  ...more,
});

const CORE = {
  "chase over rough ground": [bonus("athletics", "overcome")],
  "ready an escape": [bonus("burglary", "advantage")],
  "spread a rumour": [bonus("contacts", "advantage")],
  "build on a believed lie": [bonus("deceive", "advantage")],
  "keep up a pursuit": [bonus("drive", "overcome advantage")],
  "detect a lie": [bonus("empathy", "advantage defend")],
  "know one field": [bonus("lore", "overcome advantage")],
  wrestle: [bonus("physique", "advantage", { target: "opponent" })],
  "blend into a crowd": [bonus("stealth", "overcome defend")],
  "resist intimidation": [bonus("will", "defend", { against: "provoke" })],
  "know the occult": [bonus("lore", "advantage")],
  "behave at court": [bonus("rapport", "overcome")],
  "exploit a fighting style": [bonus("fight", "advantage")],
  "exploit it further": [bonus("fight", "advantage"), bonus("fight", "advantage")],
  "perform a ritual better": [bonus("lore", "overcome advantage")],
  "talk past someone": [bonus("deceive", "overcome")],
  "distract someone": [bonus("deceive", "advantage")],
  "deal with thieves": [swap("burglary", "contacts")],
  "frighten by reputation": [swap("contacts", "provoke")],
  "attack with lies": [swap("deceive", "provoke", { actions: ["attack"] })],
  "see through a lie by details": [swap("investigate", "empathy", { actions: ["defend"] })],
  "read a posture": [swap("notice", "empathy")],
  "shoot by reflex": [swap("notice", "shoot")],
  "be well liked": [swap("rapport", "contacts")],
  "persuade with wealth": [swap("resources", "rapport")],
  "lift by will": [swap("will", "physique", { actions: ["overcome"] })],
  "fight on fury": [swap("provoke", "physique")],
  "replace any skill by ritual": [swap("lore", "")],
  "replace any skill by reading": [swap("lore", "", { cost: 1 })],
  "defend by reason": [widen("lore", "defend")],
  "defend by menace": [widen("provoke", "defend")],
  "defend by hiding": [widen("stealth", "defend")],
  "attack from hiding": [widen("stealth", "attack")],
  "attack by breaking in": [widen("burglary", "attack")],
  "go first by informants": [order("contacts")],
  "go first by intuition": [order("empathy")],
  "go first by the draw": [order("shoot")],
  "daze after a dodge": [styled("athletics", "defend", { on: "target" })],
  "improve what was mended": [styled("crafts", "overcome")],
  "stagger with a blow": [styled("fight", "attack", { on: "target" })],
  "keep a good impression": [styled("rapport", "overcome", { per: "session", uses: 2 })],
  "find cover": [won("aspect", "notice", "defend", { on: "self" })],
  "deduce an aspect for each shift": [won("aspects", "investigate", "overcome", { cost: 1, per: "scene" })],
  "overhear one more thing": [won("aspect", "investigate", "advantage", { amount: 0 })],
  "set a social obstacle": [won("aspect", "rapport", "overcome", { amount: 0, opposition: 2 })],
  "lay down covering fire": [won("aspect", "shoot", "attack", { amount: 0, opposition: 2, on: "zone" })],
  "invest well": [won("invoke", "resources", "advantage")],
  "aim well": [won("invoke", "shoot", "advantage", { per: "conflict" })],
  "call a shot": [{ effect: "aspect", trigger: "roll", trait: "shoot", actions: ["attack"], on: "target", cost: 1 }],
  "draw on an inheritance": [{ effect: "boost", per: "session", uses: 2 }],
  vanish: [{ effect: "boost", text: "Gone", cost: 1, per: "scene" }],
  "strike back": [{ ...styled("fight", "defend"), effect: "hit", amount: 2 }],
  "counsel a friend": [won("ease", "empathy", "overcome", { on: "target", amount: 6, per: "session" })],
  "make a wound worse": [{ effect: "worsen", trait: "fight", cost: 1, per: "scene" }],
  "force a wound": [{ effect: "force", trait: "fight", amount: 2, per: "conflict" }],
  "shrug off a wound": [{ effect: "ease", amount: 4, cost: 1, per: "session" }],
  "ram unharmed": [{ effect: "taken", trait: "drive", amount: 2, when: "ramming" }],
  "pick out targets": [{ effect: "spread", trait: "crafts" }],
  "run two zones": [{ effect: "move", amount: 2 }],
  "win a tied race": [{ effect: "outcome", trait: "drive", outcomes: ["tie"], to: "succeed" }],
  "carry a spare weapon": [{ effect: "foil", actions: ["defend"], outcomes: WON, to: "tie", cost: 1 }],
  "sway a crowd": [bonus("rapport", "advantage"), { effect: "spread", trait: "rapport", actions: ["advantage"] }],
  "anger into a slip": [swap("provoke", "empathy"), bonus("provoke", "advantage")],
  "block with the body": [
    widen("physique", "defend"),
    { effect: "hit", trait: "physique", actions: ["defend"], outcomes: ["tie"], on: "self", amount: 1 },
  ],
  "be known under another name": [
    { effect: "aspect", trigger: "use", on: "self", amount: 0, cost: 1 },
    swap("deceive", "rapport"),
  ],
};

const ACCELERATED = {
  "talk smoothly": [bonus("sneaky", "advantage")],
  "solve puzzles": [bonus("clever", "overcome")],
  duel: [bonus("flashy", "attack")],
  "carry a shield": [bonus("forceful", "defend")],
  "hold a stance": [bonus("forceful", "defend")],
  "fight aboard ship": [bonus("flashy", "attack")],
  "turn up anywhere": [{ effect: "dash", per: "session" }],
};

const CONDENSED = { "know one's trade": [bonus("academics", "advantage")] };

/** These change a rule that no effect reaches, so the table plays them by hand. */
const MANUAL = [
  "oppose a burglary while absent",
  "always oppose an escape from bonds",
  "draw an attack with a free invoke",
  "put off a consequence",
  "produce the right device",
  "act first whatever the order",
];

const BUILT = Object.entries({ core: CORE, accelerated: ACCELERATED, condensed: CONDENSED }).flatMap(
  ([preset, stunts]) => Object.entries(stunts).map(([name, rows]) => ({ preset, name, rows })),
);

test("73 of the 79 mechanical examples can be built", () => {
  expect([BUILT.length, BUILT.length + MANUAL.length]).toEqual([73, 79]);
});

/** Brings about the moment of one row, clicks it, and takes the outcome. Returns whether it took effect. */
function played(preset, rows, index): boolean {
  const table = bout(preset);
  const { world, gm, ann, pc, actors, on } = table;
  const stunt = table.stunt(...rows);
  const row = world.get(stunt).rows[index];
  const effect = effectOf(row);
  for (const who of [pc, actors.Guard]) {
    const [, moderate] = slotsFor(world, who)
      .filter((slot) => slot.shifts > 0)
      .slice(0, 2);
    if (row.effect === "ease")
      world.item(who, "aspect", { kind: "consequence", slot: idOf(moderate.ref), invokes: [] });
  }
  if (row.trigger === "always") return standingRows(world, pc, effect.orders ? "orders" : "stride").length > 0;
  if (row.trigger === "use") return !world.refusal(ann, { type: "stunt.use", stunt, row: index });

  const rolled = effect.swaps ? row.instead || "will" : row.trait || "will";
  world.set(findTrait(world, pc, rolled).ref, { rating: 0 });
  const traits = world.traits(pc, rolled);
  const action = row.actions[0] ?? { dealt: "attack", taken: "defend" }[effect.hit] ?? "overcome";
  const outcome = effect.hit === "taken" || effect.rereads === "theirs" ? "fail" : (row.outcomes[0] ?? "succeed");
  const shifts = { fail: -2, tie: 0, succeed: 2, style: 3 }[outcome];
  const against = row.against ? [idOf(world.item(actors.Guard, "trait", { key: row.against, name: "Theirs" }))] : [];
  const own = { type: "check.start", actor: pc, traits, action, opponents: [actors.Guard] };
  const theirs = { ...own, actor: actors.Guard, traits: against, action: "attack", opponents: [pc] };
  const defends = action === "defend";
  const card = world.do(gm, defends ? theirs : own, defends ? 0 : shifts);
  const side = world.get(card).sides[1].id;
  world.do(gm, { type: "check.defend", card, side, traits: defends ? traits : [] }, defends ? shifts : 0);
  world.do(ann, on("stunt.apply", card, stunt, { row: index }));
  table.resolve(card, row.effect === "worsen" ? "Slot 2" : undefined);
  const [use] = world.get(card).stunts;
  return !!use && (use.done || !effect.act);
}

test.each(BUILT)("$name ($preset) is played with one click for each row", ({ preset, rows }) => {
  expect(rows.map((_, index) => played(preset, rows, index))).toEqual(rows.map(() => true));
});
