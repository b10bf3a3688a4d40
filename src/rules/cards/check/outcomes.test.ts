import { describe, expect, it } from "vitest";
import { boxesOf, tracksOf } from "../../people/harm/track.ts";
import { aspectsInPlay } from "../../sight/index.ts";
import { say, TestWorld } from "../../testing.ts";
import { choicesFor } from "./resolve.ts";

/** Ann acts against Ben at equal ratings, and the dice give these shifts. Returns what the outcome left behind. */
function play(preset, action, shifts, { choice, subject, weapon = null, armour = 0, trade = false } = {}) {
  const world = new TestWorld(preset);
  const [ann, ben] = [world.player("Ann"), world.player("Ben")];
  const known = world.aspect(ben.character, "Known", { kind: "status", hidden: subject === "discover" });
  if (subject === "weaken") world.set(known, { invokes: [ann.character, ben.character] });
  if (weapon !== null) world.item(ann.character, "extra", { weapon, inHand: true });
  if (armour) world.item(ben.character, "extra", { armour });
  const traits = ({ character }) => world.traits(character, preset === "accelerated" ? "quick" : "fight");
  const card = world.do(
    ann,
    { type: "check.start", actor: ann.character, traits: traits(ann), opponents: [ben.character], action },
    shifts,
  );
  if (subject)
    world.do(ann, { type: "check.subject", card, mode: subject, ...(subject !== "discover" && { aspect: known }) });
  if (trade) world.do(ann, { type: "check.trade", card, trade });
  world.do(ben, { type: "check.defend", card, side: world.get(card).targets[0].side, traits: traits(ben) }, 0);
  const choices = choicesFor(world, world.get(card), world.get(card).targets[0], say).map(({ id }) => id);
  world.do(world.gm, world.resolution(card, choice, { text: "New" }));
  const aspects = aspectsInPlay(world)
    .filter(
      ({ ref, invokes, hidden, name }) =>
        ref !== known || invokes.length > 0 || name !== "Known" || hidden !== (subject === "discover"),
    )
    .map(({ kind, name, invokes, hidden }) =>
      [kind === "status" ? name : kind, hidden && "hidden", ...invokes.map((holder) => world.get(holder).name)]
        .filter(Boolean)
        .join(" "),
    );
  const { effects } = world.get(card);
  const stress = tracksOf(world, ben.character, "boxes").flatMap((track) =>
    boxesOf(world, track).filter(({ marked }) => marked),
  );
  return {
    choices,
    aspects,
    gone: !world.get(known),
    hit: effects.find(({ kind }) => kind === "hit")?.count ?? 0,
    costs: effects.map(({ kind }) => kind).filter((kind) => kind.endsWith("Cost")),
    stress: stress.reduce((sum, { value }) => sum + value, 0),
  };
}

describe("overcome", () => {
  it.each([
    ["accelerated", -1, "fail", [], []],
    ["accelerated", -1, "seriousCost", [], ["seriousCost"]],
    ["accelerated", 0, "minorCost", [], ["minorCost"]],
    ["condensed", 0, "failBoost", ["boost Ann"], []],
    ["accelerated", 2, "succeed", [], []],
    ["accelerated", 3, "style", ["boost Ann"], []],
  ])("%s at %i shifts, taking %s", (preset, shifts, choice, aspects, costs) => {
    expect(play(preset, "overcome", shifts, { choice })).toMatchObject({ aspects, costs });
  });

  it.each(["core", "accelerated"])("%s has no failure with a boost on a tie", (preset) => {
    expect(play(preset, "overcome", 0).choices).toEqual(["minorCost"]);
  });
});

describe("create an advantage", () => {
  it.each([
    [-1, "fail", []],
    [-1, "backfire", ["New Ben"]],
    [0, "boost", ["boost Ann"]],
    [1, "create", ["New Ann"]],
    [3, "create", ["New Ann Ann"]],
  ])("on a new aspect at %i shifts, taking %s", (shifts, choice, aspects) => {
    expect(play("core", "advantage", shifts, { choice }).aspects).toEqual(aspects);
  });

  it.each([
    [-1, ["Known Ben"]],
    [0, ["Known Ann"]],
    [2, ["Known Ann"]],
    [3, ["Known Ann Ann"]],
  ])("on an existing aspect at %i shifts", (shifts, aspects) => {
    expect(play("core", "advantage", shifts, { subject: "invoke" }).aspects).toEqual(aspects);
  });

  it.each([
    ["condensed", -1, "fail", []],
    ["condensed", -1, "revealAgainst", ["Known Ben"]],
    ["condensed", 0, "boost", ["boost Ann"]],
    ["condensed", 1, "discover", ["Known Ann"]],
    ["condensed", 3, "discover", ["Known Ann Ann"]],
    ["core", -1, "fail", ["Known hidden Ben"]],
    ["core", 0, "discover", ["Known Ann"]],
  ])("on an unknown aspect in %s at %i shifts, taking %s", (preset, shifts, choice, aspects) => {
    expect(play(preset, "advantage", shifts, { subject: "discover", choice }).aspects).toEqual(aspects);
  });

  it("rewords an aspect, takes the other side's free invoke away, or removes it", () => {
    expect(play("classicConflict", "advantage", 1, { subject: "reword" }).aspects).toEqual(["New Ann"]);
    expect(play("classicConflict", "advantage", 1, { subject: "weaken" }).aspects).toEqual(["Known Ann"]);
    expect(play("classicConflict", "advantage", 1, { subject: "remove" }).gone).toBe(true);
    expect(play("classicConflict", "advantage", -1, { subject: "remove" }).gone).toBe(false);
  });
});

describe("attack", () => {
  it.each([
    [-1, {}, 0, []],
    [0, {}, 0, ["boost Ann"]],
    [2, {}, 2, []],
    [3, {}, 3, []],
    [3, { trade: true }, 2, ["boost Ann"]],
    [2, { trade: true }, 2, []],
    [0, { weapon: 2 }, 2, []],
    [1, { weapon: 2, armour: 1 }, 2, []],
    [2, { armour: 2 }, 0, ["boost Ann"]],
    [-1, { weapon: 3 }, 0, []],
  ])("at %i shifts with %o hits for %i", (shifts, options, hit, aspects) => {
    expect(play("condensed", "attack", shifts, options)).toMatchObject({ hit, stress: hit, aspects });
  });
});

describe("defend", () => {
  it.each([
    ["condensed", "attack", -2, []],
    ["condensed", "attack", -3, ["boost Ben"]],
    ["core", "attack", -3, ["boost Ben"]],
    ["core", "advantage", -3, ["boost Ben"]],
    ["condensed", "overcome", -3, ["boost Ben"]],
    ["core", "overcome", -3, []],
  ])("in %s against %s at %i shifts", (preset, action, shifts, aspects) => {
    expect(play(preset, action, shifts).aspects).toEqual(aspects);
  });
});
