import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CAMPAIGN } from "../base/index.ts";
import { undoable } from "../engine/index.ts";
import { fightOf, newCombatant } from "../model/index.ts";
import { seenBy } from "../sight/index.ts";
import { say } from "../testing.ts";
import { slotsOf } from "./orders/pooled.ts";
import { skirmish } from "./testing.ts";

const DELTAS = { Ann: -1, Ben: 3, Guard: 3, Dog: -2 };

function started(fields = {}) {
  const table = skirmish("fourfold", {}, fields);
  table.start(DELTAS);
  return table;
}

describe("slots", () => {
  it("go highest first, a PC's first on equal Deltas, and any member of the pool may take one", () => {
    const { world, ann, ben, give, take, end, unused } = started();
    expect(unused()).toEqual(["pcs 3", "npcs 3", "pcs -1", "npcs -2"]);
    expect(world.refusal(ann, give("Ben"))).toBe("notAllowed");
    const late = give("Ben");
    take("Ann");
    expect(world.refusal(ben, late)).toBe("turnMoved");
    end();
    expect(world.refusal(ben, give("Ben"))).toBe("notYourSlot");
    expect(world.refusal(world.gm, give("Ann"))).toBe("hasActed");
    expect(world.get(world.get(CAMPAIGN).situation).explicit).toBe(true);
  });

  it("lose the pool's last one when a member goes before acting, and from the next round the one that they yielded", () => {
    const { world, gm, combatant, at, unused } = started();
    world.delete(combatant("Ben").ref);
    expect(unused()).toEqual(["pcs 3", "npcs 3", "npcs -2"]);
    world.do(gm, { type: "round.next", ...at() });
    expect(unused()).toEqual(["npcs 3", "pcs -1", "npcs -2"]);
  });

  it("gain a newcomer's, last in this round if its place has passed", () => {
    const { world, gm, encounter, at, take, end, unused } = started();
    take("Ann");
    end();
    for (const [name, delta] of [
      ["Cat", 4],
      ["Rat", 0],
    ]) {
      const combatant = world.do(gm, { type: "roster.add", encounter, actors: [world.npc(name, { rating: 7 })] });
      world.do(gm, { type: "initiative.check", combatant }, delta);
    }
    expect(unused()).toEqual(["npcs 3", "npcs 0", "pcs -1", "npcs -2", "npcs 4"]);
    world.do(gm, { type: "round.next", ...at() });
    expect(unused()[0]).toBe("npcs 4");
  });

  it("can be released until an action is taken", () => {
    const { world, ann, at, take, check, unused } = started();
    take("Ann");
    world.do(ann, { type: "turn.release", ...at() });
    expect(unused()).toHaveLength(4);
    world.do(ann, check("Ann"));
    expect(world.refusal(ann, { type: "turn.release", ...at() })).toBe("undoDice");
  });

  it("of a hidden combatant are not shown to players, whoever takes which", () => {
    const { world, gm, ann, fight, combatant, take, end } = started();
    world.do(gm, { type: "roster.set", combatant: combatant("Guard").ref, hidden: true });
    const shown = () =>
      slotsOf(fightOf(seenBy(world, ann, say), fight().encounter.ref)).map(({ side, delta }) => `${side} ${delta}`);
    expect(shown()).toEqual(["pcs 3", "pcs -1", "npcs -2"]);
    take("Ann");
    end();
    take("Dog");
    expect(shown()).toEqual(["pcs 3", "npcs 3", "pcs -1"]);
  });
});

describe("initiative", () => {
  it("adds the environment and Advantage, which Disadvantage cancels, and takes invokes until a turn begins", () => {
    const { world, gm, ann, encounter, combatant, traits } = skirmish("fourfold", {}, { modifier: -1 });
    world.do(gm, { type: "roster.set", combatant: combatant("Ann").ref, advantage: true });
    world.do(gm, { type: "roster.set", combatant: combatant("Dog").ref, advantage: true, disadvantage: true });
    const card = world.do(
      ann,
      { type: "initiative.check", combatant: combatant("Ann").ref, traits: traits("Ann") },
      [1, 1, -1, 0, 0],
    );
    expect(combatant("Ann").initiative).toBe(1);
    world.do(ann, {
      type: "roll.invoke",
      card,
      side: world.get(card).sides[0].id,
      aspect: world.aspect(ann.character, "Quick"),
    });
    expect(combatant("Ann").initiative).toBe(3);
    world.do(gm, { type: "initiative.checkAll", encounter, npcsOnly: true });
    expect(world.get(card).sides.map(({ name, dice }) => `${name} ${dice.faces.length}`)).toEqual([
      "Ann 5",
      "Guard 4",
      "Dog 4",
    ]);
    world.do(gm, { type: "encounter.start", encounter });
    expect(world.get(card).open).toBe(false);
  });

  it("makes two of an NPC who is added twice, the second unhurt", () => {
    const { world, gm, encounter, actors } = skirmish();
    world.aspect(actors.Guard, "Dazed", { kind: "status" });
    world.aspect(actors.Guard, "Loyal");
    const copy = world.get(world.do(gm, { type: "roster.add", encounter, actors: [actors.Guard] }));
    expect(copy.name).toBe("Guard 2");
    expect(
      world
        .children(copy.actor)
        .filter(({ type }) => type === "aspect")
        .map(({ name }) => name),
    ).toEqual(["Loyal"]);
    expect(world.refusal(gm, { type: "roster.add", encounter, actors: [actors.Ann] })).toBe("alreadyIn");
  });
});

describe("circumstances", () => {
  it.each([
    [2, 0, 0, false],
    [3, 0, 1, false],
    [3, -2, 2, false],
    [-3, 0, -1, false],
    [-3, 2, -2, false],
    [4, 9, 2, true],
    [-4, -9, -2, true],
  ])("dice of %i against a difficulty %i from the base earn %i", (dice, harder, circumstance, altering) => {
    const { world, gm, ann, at, check, combatant } = started();
    world.do(gm, world.resolution(world.do(ann, check("Ann", { difficulty: 7 + harder }), dice)));
    expect(combatant("Ann")).toMatchObject({ circumstance, altering });
    if (circumstance) world.do(gm, { type: "circumstance.declare", combatant: combatant("Ann").ref });
    world.do(gm, { type: "round.next", ...at() });
    expect(combatant("Ann")).toMatchObject({ initiative: -1 + circumstance, circumstance: 0 });
  });

  it.each([
    ["declared", -1],
    ["unlessWaived", 0],
  ])("%s: one that nobody declares leaves the slot at %i", (circumstances, initiative) => {
    const { world, gm, ben, at, combatant } = started();
    world.rules.circumstances = circumstances;
    world.do(gm, { type: "circumstance.set", combatant: combatant("Ann").ref, circumstance: 1 });
    expect(world.refusal(ben, { type: "circumstance.declare", combatant: combatant("Ann").ref })).toBe("notAllowed");
    world.do(gm, { type: "round.next", ...at() });
    expect(combatant("Ann")).toMatchObject({ initiative, circumstance: 0 });
  });

  it("are not earned from an opponent who concedes before rolling", () => {
    const { world, gm, ann, actors, check, combatant } = started();
    const card = world.do(ann, check("Ann", { opponents: [actors.Guard] }), 1);
    world.do(gm, { type: "conflict.concede", actor: actors.Guard });
    expect([combatant("Ann").circumstance, world.get(card).summary]).toEqual([0, "Ann’s check is settled."]);
  });

  it("can be waived: a good one by its player, a bad one by the other side", () => {
    const { world, gm, ann, ben, combatant } = started();
    const waive = (name, circumstance, user) => {
      world.do(gm, { type: "circumstance.set", combatant: combatant(name).ref, circumstance });
      return world.refusal(user, { type: "circumstance.waive", combatant: combatant(name).ref }) ?? "waived";
    };
    expect([
      waive("Ann", 1, ann),
      waive("Ann", 1, ben),
      waive("Ann", -1, ann),
      waive("Guard", -1, ann),
      waive("Guard", 1, ann),
    ]).toEqual(["waived", "notAllowed", "notAllowed", "waived", "notAllowed"]);
  });

  it("turn the tables, and the others' then modify their new checks", () => {
    const { world, gm, ann, at, fight, combatant, start } = started();
    world.do(gm, { type: "circumstance.set", combatant: combatant("Ann").ref, circumstance: 2 });
    world.do(gm, { type: "circumstance.set", combatant: combatant("Dog").ref, circumstance: -1 });
    world.do(ann, { type: "circumstance.declare", combatant: combatant("Dog").ref });
    world.do(ann, { type: "circumstance.turnTables", combatant: combatant("Ann").ref });
    world.do(gm, { type: "round.next", ...at() });
    expect(fight().running).toBe(false);
    start({ Ann: 1, Ben: 0, Guard: 0, Dog: 0 });
    expect([fight().encounter.round, combatant("Ann").initiative, combatant("Dog").initiative]).toEqual([2, 1, -1]);
  });
});

it("holds through any changes to the roster: nobody acts twice, and unused slots equal those who can still act", () => {
  const pick = fc.nat(50);
  const kinds = [
    "join",
    "joinDirectly",
    "leave",
    "defeat",
    "revive",
    "pool",
    "check",
    "claim",
    "claimTwice",
    "act",
    "end",
    "end",
    "release",
    "back",
    "roundBack",
    "tables",
    "start",
    "undo",
    "guard",
  ];
  const step = fc.tuple(fc.constantFrom(...kinds), pick, fc.integer({ min: -4, max: 4 }));
  const property = fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), (steps) => {
    const { world, gm, encounter, fight, at } = started();
    for (const [kind, index, dice] of steps) {
      const member = fight().members[index % fight().members.length];
      const combatant = member?.combatant.ref ?? "";
      const user = world.users().find(({ character }) => character === member?.person.ref) ?? gm;
      const claim = { type: "turn.give", combatant, moment: at().moment };
      ({
        join: () => world.try(gm, { type: "roster.add", encounter, actors: [world.npc("Extra")] }),
        joinDirectly: () =>
          world.put(newCombatant(`${encounter}.Combatant.${world.newId()}`, world.npc("Token"), "Token")),
        leave: () => member && world.delete(combatant),
        defeat: () => member && world.set(combatant, { defeated: true }),
        revive: () => world.try(gm, { type: "roster.set", combatant, defeated: false }),
        pool: () => world.try(gm, { type: "roster.set", combatant, side: member?.side === "pcs" ? "npcs" : "pcs" }),
        check: () => world.try(gm, { type: "initiative.check", combatant }, dice),
        claim: () => world.try(user, claim),
        claimTwice: () => [world.try(gm, claim), world.try(gm, claim)],
        act: () =>
          world.try(gm, {
            type: "check.start",
            actor: member?.person.ref ?? "",
            opponents: [fight().members[0]?.person.ref ?? ""],
          }),
        guard: () => world.try(gm, { type: "conflict.fullDefence", actor: fight().members[0]?.person.ref ?? "" }),
        end: () => world.try(gm, { type: "turn.end", ...at() }),
        release: () => world.try(gm, { type: "turn.release", ...at() }),
        back: () => world.try(gm, { type: "turn.back", ...at() }),
        roundBack: () => world.try(gm, { type: "round.back", ...at() }),
        tables: () => world.set(encounter, { recheck: true }),
        start: () => world.try(gm, { type: "encounter.start", encounter }),
        undo: () => world.try(gm, { type: "undo", id: undoable(world)[index % 3]?.id ?? "" }),
      })[kind]();

      const now = fight();
      const slots = slotsOf(now);
      const { acted, current } = now.encounter;
      const takers = slots.flatMap(({ by }) => by || []);
      expect(new Set(acted).size).toBe(acted.length);
      expect(new Set(takers).size).toBe(takers.length);
      expect(new Set(slots.map(({ id }) => id)).size).toBe(slots.length);
      expect(takers.filter((id) => !acted.includes(id))).toEqual([]);
      expect(!current || acted.includes(current)).toBe(true);
      const canAct = now.members.filter(
        ({ id, combatant: each }) => !each.defeated && each.initiative !== null && !acted.includes(id),
      );
      expect(slots.flatMap(({ by, side }) => (by ? [] : side)).toSorted()).toEqual(
        canAct.map(({ team }) => team).toSorted(),
      );
    }
  });
  fc.assert(property, { seed: 7, numRuns: 120 });
}, 60_000);
