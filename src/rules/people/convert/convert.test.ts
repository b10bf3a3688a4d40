import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fingerprint, idOf } from "../../base/index.ts";
import { childrenOf } from "../../engine/index.ts";
import { bestChoice, traitChoices, traitsOf } from "../../model/index.ts";
import { defineRules, PRESETS } from "../../options/index.ts";
import { previewRules } from "../../play/rules-commands.ts";
import { say, TestWorld } from "../../testing.ts";
import { rate, track } from "../harm/testing.ts";
import { boxesOf, tracksOf } from "../harm/track.ts";
import { lackingItems } from "../starting.ts";
import { stuntProblem } from "../stunts/stunt.ts";

const people = (world) =>
  [...world.entities.values()].filter(({ type }) => /character|npc/.test(type)).map(({ ref }) => ref);
const change = (world, rules) => ({
  type: "rules.change",
  rules,
  seen: fingerprint(world.rules),
  actors: people(world),
});
const switchTo = (world, rules) => world.do(world.gm, change(world, rules));
const ratings = (world, actor) => traitsOf(world, actor).map(({ name, rating }) => `${name} ${rating}`);
const marks = (world, actor) =>
  tracksOf(world, actor, "boxes").map((each) =>
    boxesOf(world, each)
      .map(({ marked }) => (marked ? "x" : "-"))
      .join(""),
  );

/** Fate Core with a list that shares only names with its own, as a file from another world would. */
const AT_SEA = defineRules({
  ...PRESETS.core,
  traits: [
    {
      key: "seamanship",
      ratings: [4, 3, 2, 1],
      traits: [" FIGHT", "Sailing", "Gunnery", "Nótice"].map((name, index) => ({ key: `k${index}`, name })),
    },
  ],
  tracks: [{ key: "body", name: "physical  STRESS", boxes: 2, follows: "k0" }],
  initiative: { violent: ["k3"], nonviolent: [] },
});

describe("a change of rules", () => {
  function voyage() {
    const world = new TestWorld("core");
    const pc = world.player("Ann").character;
    const stunt = world.stunt(pc, { effect: "bonus", trait: "fight" });
    world.set(track(world, pc, "physical").ref, { marked: [2] });
    return { world, pc, stunt };
  }

  it("knows a trait or track by its name", () => {
    const { world, pc, stunt } = voyage();
    switchTo(world, AT_SEA);
    expect(ratings(world, pc)).toEqual(
      expect.arrayContaining(["Nótice 4", "FIGHT 3", "Sailing 0", "Gunnery 0", "Athletics 3"]),
    );
    expect(ratings(world, pc)).toHaveLength(12);
    expect(stuntProblem(world, world.get(stunt))).toBeUndefined();
    expect(marks(world, pc)).toEqual(["--x-"]);
    expect(bestChoice(world, world.get(pc), world.rules.initiative.violent).total).toBe(4);
  });

  it("is previewed without a change, and undone whole", () => {
    const { world, pc } = voyage();
    const before = new Map(world.entities);
    const [{ name, alterations }] = previewRules(world, world.gm, AT_SEA, [pc], say);
    expect(name).toBe("Ann");
    expect(alterations).toEqual(
      expect.arrayContaining([
        { key: "gains", thing: "Sailing" },
        { key: "keeps", thing: "Athletics 3" },
        { key: "drops", thing: "Lore" },
      ]),
    );
    expect(world.rules).toEqual(PRESETS.core);
    switchTo(world, AT_SEA);
    world.undoLast();
    expect([world.entities, world.rules]).toEqual([before, PRESETS.core]);
  });

  it("is refused once another GM has made one, and to a player", () => {
    const { world } = voyage();
    const stale = change(world, AT_SEA);
    expect(world.refusal(world.users()[1], stale)).toBe("notAllowed");
    switchTo(world, PRESETS.condensed);
    expect(world.refusal(world.gm, stale)).toBe("rulesChanged");
  });

  it("takes later commands along when it is undone, after asking", () => {
    const { world, pc } = voyage();
    switchTo(world, AT_SEA);
    const { id } = world.log()[0];
    world.do(world.gm, { type: "points.adjust", purse: pc, delta: 1 });
    expect(world.refusal(world.gm, { type: "undo", id })).toBe("undoMore");
  });

  it("moves a mark whose box is gone", () => {
    const { world, pc } = voyage();
    switchTo(world, { ...PRESETS.core, toughness: [] });
    expect(marks(world, pc)).toEqual(["xx", "--"]);
    switchTo(world, PRESETS.fourfold);
    expect(marks(world, pc)).toEqual(["xxx-"]);
  });

  it("gives back no trait that a player did without", () => {
    const { world, pc } = voyage();
    world.delete(`${pc}.Item.${world.traits(pc, "drive")[0]}`);
    switchTo(world, PRESETS.condensed);
    expect(lackingItems(world, world.get(pc), say).map(({ name }) => name)).toEqual(["Drive"]);
  });

  it("puts skills that were rolled alone on the new list and scale", () => {
    const world = new TestWorld("fourfold");
    const pc = world.player("Ann").character;
    for (const { ref } of childrenOf(world, pc, "trait")) world.delete(ref);
    const lore = world.item(pc, "trait", { name: "Lore", rating: 9 });
    world.item(pc, "trait", { name: "Sorcery", rating: 7 });
    const stunt = world.stunt(pc, { effect: "bonus", trait: idOf(lore) });
    switchTo(world, PRESETS.core);
    expect(ratings(world, pc).filter((each) => !each.endsWith(" 0"))).toEqual(["Lore 4", "Sorcery 2"]);
    expect(traitChoices(world, world.get(pc)).singles).toHaveLength(19);
    expect(world.get(stunt).rows[0].trait).toBe("lore");
  });

  it.each([
    [PRESETS.core, 2, 3],
    [{ ...PRESETS.fourfold, ladder: { ...PRESETS.fourfold.ladder, zero: 8 } }, 9, 10],
  ])("keeps an NPC's place on the ladder", (rules, plain, brawling) => {
    const world = new TestWorld("fourfold");
    const actor = world.npc("Thug");
    world.do(world.gm, { type: "npc.traits", actor, text: "Brawling +3" });
    switchTo(world, rules);
    expect([world.get(actor).rating, ratings(world, actor)]).toEqual([plain, [`Brawling ${brawling}`]]);
  });

  it("writes to an unlinked token only what it has of its own", () => {
    const world = new TestWorld("fourfold");
    const actor = world.npc("Thug");
    world.do(world.gm, { type: "npc.traits", actor, text: "Brawling 8, Running 7" });
    const token = `Scene.a.Token.b.${actor}`;
    for (const each of [world.get(actor), ...world.children(actor)])
      world.put({ ...each, ref: each.ref.replace(actor, token), ...(each.name === "Running" && { rating: 9 }) });
    const { changes } = world.try(world.gm, change(world, PRESETS.core));
    expect(changes.filter(({ ref }) => ref.startsWith(token)).map(({ after }) => [after.name, after.rating])).toEqual([
      ["Running", 4],
    ]);
  });

  it("through any presets and back costs nobody a rating or a stunt, and repeats no trait", () => {
    const preset = fc.constantFrom(...Object.keys(PRESETS));
    fc.assert(
      fc.property(preset, fc.array(preset, { maxLength: 4 }), (first, others) => {
        const world = new TestWorld(first);
        const [pc, npc] = [world.player("Ann").character, world.npc("Thug")];
        const key = world.rules.traits[0]?.traits.at(-1).key ?? "";
        if (key) rate(world, pc, { [key]: 2 });
        const stunt = world.stunt(pc, { effect: "bonus", trait: key });
        world.item(npc, "trait", { name: "Fight", rating: 3 });
        const state = () => [
          ratings(world, pc).toSorted(),
          ratings(world, npc),
          world.get(npc).rating,
          stuntProblem(world, world.get(stunt)),
        ];
        const before = state();
        for (const each of [...others, first]) {
          switchTo(world, PRESETS[each]);
          expect(lackingItems(world, world.get(pc), say)).toEqual([]);
        }
        expect(state()).toEqual(before);
      }),
      { seed: 14, numRuns: 60 },
    );
  });
});
