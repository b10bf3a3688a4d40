import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { explainHit, hitChoices, hitOf } from "../../actions/index.ts";
import { idOf, refuse } from "../../base/index.ts";
import { tallyOf } from "../../cards/check/check.ts";
import { choicesFor, resultOf } from "../../cards/check/resolve.ts";
import { marksOf } from "../../cards/contests/contest.ts";
import { openExchanges } from "../../cards/exchange/rounds.ts";
import { rehearse } from "../../decide.ts";
import { findTrait, newStuntRow, totalOf } from "../../model/index.ts";
import { PRESETS } from "../../options/index.ts";
import { revisionOf } from "../../rolls/index.ts";
import { seenBy } from "../../sight/index.ts";
import { say, TestWorld } from "../../testing.ts";
import { ratedOrder } from "../../turns/orders/rated.ts";
import { walkCost } from "../../turns/space/line.ts";
import { woundsOf } from "../harm/recovery.ts";
import { stressBar } from "../harm/track.ts";
import { stuntEffects } from "./effect.ts";
import { moduleEffect } from "./module-effect.ts";
import { stuntProblem } from "./stunt.ts";
import { bout } from "./testing.ts";

const WON = ["succeed", "style"];

describe("a row for an outcome", () => {
  const stagger = {
    effect: "aspect",
    actions: ["attack"],
    outcomes: ["style"],
    on: "target",
    text: "Reeling",
    boost: true,
  };

  test("is offered only then, and takes the place of an attack's boost and its shift", () => {
    const t = bout();
    const stunt = t.stunt(stagger);
    expect(t.offered(t.acts("attack", 2))).toEqual([]);
    const card = t.acts("attack", 4);
    t.apply(card, stunt);
    t.resolve(card);
    expect([t.hit(card), t.made(t.pc)]).toEqual([3, []]);
    expect(t.made(t.actors.Guard)).toMatchObject([{ name: "Reeling", kind: "status", invokes: [t.pc] }]);
  });

  test("is given back if the outcome has changed by the time that it is taken", () => {
    const t = bout();
    const stunt = t.stunt({ ...stagger, cost: 1, per: "scene" });
    const card = t.acts("attack", 3);
    t.apply(card, stunt);
    expect(t.points()).toBe(2);
    t.world.do(t.gm, { type: "check.modifier", card, side: "actor", value: -1 });
    t.resolve(card);
    expect([t.points(), t.world.get(stunt).used, t.hit(card), t.made(t.actors.Guard)]).toEqual([3, [], 2, []]);
  });

  test("can still answer an outcome that was taken, once, and until the next check", () => {
    const t = bout();
    const stunt = t.stunt({ effect: "hit", actions: ["defend"], outcomes: ["style"], boost: true });
    const [old, card] = [0, 1].map(() => {
      const each = t.defends(3);
      t.resolve(each);
      return each;
    });
    expect([t.offered(old), t.offered(card), t.made(t.pc).length]).toEqual([[], [stunt], 2]);
    const feat = t.apply(card, stunt);
    expect([t.offered(card), t.made(t.pc).length]).toEqual([[], 1]);
    const [hit] = t.world.get(feat).hits;
    const [way] = hitChoices(t.world, t.world.get(feat), hit, say);
    expect(t.world.refusal(t.ann, { type: "hit.take", card: feat, hit: hit.id, way: way.id })).toBe("notAllowed");
    t.world.do(t.gm, { type: "hit.take", card: feat, hit: hit.id, way: way.id });
    expect([t.hit(feat), t.world.get(feat).open]).toEqual([2, false]);
  });

  test("makes an aspect for each shift, or adds to the one that was made", () => {
    const t = bout();
    const stunts = [t.stunt({ effect: "aspects", outcomes: WON }), t.stunt({ effect: "invoke", amount: 2 })];
    const card = t.acts("advantage", 2);
    for (const stunt of stunts.toReversed()) t.apply(card, stunt);
    t.resolve(card);
    expect(t.made().map(({ invokes }) => invokes.length)).toEqual([3, 1, 0]);
  });

  test("reads one's own tie as a success, which an opponent's row can read as a tie again", () => {
    const t = bout();
    const own = t.stunt({ effect: "outcome" });
    const foil = t.world.stunt(t.actors.Guard, { effect: "foil" });
    const card = t.acts("attack", 0);
    const outcome = () => tallyOf(t.world.get(card), t.world.get(card).targets[0]).outcome;
    t.apply(card, own);
    expect(outcome()).toBe("succeed");
    t.world.do(t.gm, { type: "stunt.apply", card, side: t.sideOn(card, t.actors.Guard).id, stunt: foil });
    expect(outcome()).toBe("tie");
    t.resolve(card);
    expect(t.world.get(card).entries).toHaveLength(2);
  });

  test("wins a tied exchange of a contest", () => {
    const t = bout();
    const stunt = t.stunt({ effect: "outcome", per: "scene" });
    const card = t.world.do(t.gm, { type: "contest.start" });
    const contest = t.world.get(card);
    const sides = [t.pc, t.actors.Guard].map((who) => ({ ...t.sideOn(t.acts("attack", 0), who), id: idOf(who) }));
    const contenders = sides.map(({ id }) => ({
      id,
      members: [id],
      difficulty: 0,
      threat: false,
      victories: 0,
      roll: id,
      attempts: [],
    }));
    t.world.put({ ...contest, sides, contenders });
    expect(marksOf(t.world, t.world.get(card)).tied).toBe(true);
    t.apply(card, stunt);
    t.world.do(t.gm, { type: "contest.score", card, revision: revisionOf(t.world, t.world.get(card)) });
    expect([t.world.get(card).contenders.map(({ victories }) => victories), t.world.get(stunt).used]).toEqual([
      [1, 0],
      [0],
    ]);
  });
});

test("a row for the whole roll waits for a success, and stays paid for", () => {
  const t = bout();
  const stunt = t.stunt({ effect: "aspect", trigger: "roll", on: "zone", cost: 1, opposition: 2 });
  for (const shifts of [-1, 1]) {
    const card = t.acts("overcome", shifts);
    t.apply(card, stunt);
    t.resolve(card);
  }
  expect([t.points(), t.made().map(({ slot }) => slot)]).toEqual([1, [t.zones[0]]]);
  const card = t.acts("advantage", 1);
  t.world.do(t.ann, { type: "check.subject", card, mode: "remove", aspect: t.made()[0].ref });
  expect(tallyOf(t.world.get(card), t.world.get(card).targets[0])).toMatchObject({ against: 2, outcome: "fail" });
});

describe("a row for a hit", () => {
  test("changes its size and not its outcome, and never below 0", () => {
    const t = bout();
    const [more, less] = [t.stunt({ effect: "dealt" }), t.stunt({ effect: "taken", amount: 3 })];
    const [attack, defence] = [t.acts("attack", 1), t.defends(-2)];
    expect([t.offered(attack), t.offered(defence), t.offered(t.acts("attack", -1))]).toEqual([[more], [less], []]);
    t.apply(attack, more);
    t.apply(defence, less);
    for (const card of [attack, defence]) t.resolve(card);
    expect([t.hit(attack), t.world.get(attack).targets[0].result.outcome, t.hit(defence)]).toEqual([3, "succeed", 0]);
    expect(t.world.get(defence).stunts).toMatchObject([{ done: true }]);
  });

  test("of someone unseen gives the player the same hit, and no name", () => {
    const t = bout();
    t.world.set(t.world.stunt(t.actors.Guard, { effect: "dealt", trigger: "always", amount: 1 }), { name: "SECRET" });
    t.world.set(t.combatant("Guard").ref, { hidden: true });
    const card = t.defends(-1);
    const seen = seenBy(t.world, t.ann, say);
    const result = resultOf(seen.get(card), seen.get(card).targets[0]);
    expect(hitOf(seen, result)).toBe(2);
    expect(explainHit(seen, result, say)).not.toContain("SECRET");
  });

  test("from someone unseen reaches its target, and tells nobody the stunt or its owner", () => {
    const t = bout();
    const row = { effect: "hit", when: "SECRET", actions: ["attack"] };
    const stunt = t.world.set(t.world.stunt(t.actors.Guard, row), { name: "SECRET" });
    t.world.set(t.combatant("Guard").ref, { hidden: true });
    const card = t.defends(1);
    t.world.do(t.gm, { type: "stunt.apply", card, side: "actor", stunt });
    const feat = t.resolve(card);
    const [own, other] = [t.ann, t.ben].map((user) => seenBy(t.world, user, say));
    expect([own.get(feat).hits.length, other.get(feat)]).toEqual([1, undefined]);
    expect(JSON.stringify([own.get(card), own.get(feat)])).not.toMatch(/SECRET|Guard/);
  });

  test("forces a consequence, and makes it one step worse", () => {
    const t = bout();
    const card = t.acts("attack", 1);
    t.apply(card, t.stunt({ effect: "force" }));
    const ways = choicesFor(t.world, t.world.get(card), t.world.get(card).targets[0], say);
    expect(ways.map(({ label }) => label)).toEqual(["Slot 2", say("Harm.beTakenOut")]);
    t.apply(card, t.stunt({ effect: "worsen" }));
    t.resolve(card);
    expect(woundsOf(t.world, t.world.get(t.actors.Guard)).map(({ shifts }) => shifts)).toEqual([4]);
  });

  test("that would worsen a consequence is given back if only stress was marked", () => {
    const t = bout();
    const card = t.acts("attack", 1);
    t.apply(card, t.stunt({ effect: "worsen", cost: 1 }));
    t.resolve(card);
    expect(t.points()).toBe(3);
  });
});

test("a stunt's own slot takes a consequence, which can be eased away, and outlasts its row", () => {
  const t = bout();
  const slot = t.stunt({ effect: "slot", amount: 4 });
  const use = { type: "stunt.use", stunt: t.stunt({ effect: "ease", cost: 1 }) };
  const wounds = () => woundsOf(t.world, t.world.get(t.pc)).map(({ shifts }) => shifts);
  expect(t.world.refusal(t.ann, use)).toBe("stuntIdle");
  t.resolve(t.defends(-4), idOf(slot));
  expect(wounds()).toEqual([4]);
  t.world.do(t.ann, use);
  expect(wounds()).toEqual([2]);
  t.world.do(t.ann, use);
  expect([wounds(), t.points()]).toEqual([[], 1]);
  t.world.do(t.ann, { type: "track.mark", track: slot, boxes: [0], marked: true });
  t.world.set(slot, { rows: [] });
  expect(wounds()).toHaveLength(1);
});

test("a spread gives each target the whole total, whoever is added, until it is taken back", () => {
  const t = bout();
  const stunt = t.stunt({ effect: "spread" });
  const start = {
    type: "check.start",
    actor: t.pc,
    traits: t.world.traits(t.pc, "notice"),
    opponents: [t.actors.Guard],
  };
  const card = t.world.do(t.ann, start, 0);
  const totals = () => t.world.get(card).targets.map((target) => tallyOf(t.world.get(card), target).total);
  t.apply(card, stunt);
  t.world.do(t.ann, { type: "check.opponent", card, opponent: t.actors.Dog, on: true });
  expect(totals()).toEqual([4, 4]);
  t.world.do(t.ann, t.on("stunt.withdraw", card, stunt));
  expect(totals()).toEqual([2, 2]);
  t.apply(card, t.stunt({ effect: "blast" }));
  expect(totals()).toEqual([4, 4, 4]);
});

test("a move goes as far as its stride", () => {
  const t = bout();
  const move = (zone) => ({ type: "move.toZone", combatant: t.combatant("Ann").ref, zone: t.zones[zone] });
  const barred = () => [1, 2, 3].map((zone) => rehearse(t.world, t.ann, move(zone), say).refusal?.key);
  expect(barred()).toEqual([undefined, "needsSprint", "needsSprint"]);
  t.stunt({ effect: "move" });
  expect(barred()).toEqual([undefined, undefined, "needsSprint"]);
  t.world.do(t.ann, { type: "stunt.use", stunt: t.stunt({ effect: "dash" }) });
  expect(barred()).toEqual([undefined, undefined, undefined]);
  expect([1, 20, 45].map((metres) => walkCost(PRESETS.fourfold, metres, 2))).toEqual(["incidental", "minor", "major"]);
});

test("another trait sets the turn order", () => {
  const t = bout("core", {}, "rated");
  t.world.set(findTrait(t.world, t.pc, "shoot").ref, { rating: 6 });
  const rating = () => ratedOrder(t.world, t.fight()).find(({ member }) => member.person.ref === t.pc).ratings[0];
  expect(rating()).toBe(4);
  t.stunt({ effect: "order", trait: "shoot" });
  expect(rating()).toBe(6);
});

test("a swap for any trait replaces the one from its own list", () => {
  const world = new TestWorld();
  const ann = world.player("Ann");
  for (const [key, rating] of Object.entries({ might: 3, mental: 5, boldly: 2 }))
    world.set(findTrait(world, ann.character, key).ref, { rating });
  const stunt = world.stunt(ann.character, { effect: "swap", trait: "mental" });
  const card = world.do(ann, {
    type: "check.start",
    actor: ann.character,
    traits: world.traits(ann.character, "might", "boldly"),
    stunt,
  });
  expect(totalOf(world.get(card), world.get(card).sides[0], "overcome")).toBe(7);
});

test("in an exchange, one stunt binds a foe and another breaks the binding", () => {
  const t = bout("allAtOnce", {}, "simultaneous");
  const card = () => openExchanges(t.world, t.encounter).at(-1);
  const [own, foe] = ["Ann", "Guard"].map((name) => idOf(t.combatant(name).ref));
  const stunt = t.stunt({ effect: "bind" });
  const escape = { type: "stunt.use", stunt: t.world.stunt(t.actors.Guard, { effect: "unbind" }) };
  expect(t.offered(t.acts("attack", 2))).toEqual([]);
  const at = { card: card().ref };
  t.world.do(t.ann, { type: "exchange.declare", ...at, members: [own], action: "advantage", targets: [foe] });
  t.world.do(t.gm, { type: "exchange.reveal", ...at });
  t.world.do(t.ann, { type: "exchange.roll", ...at, sides: [own] }, 2);
  t.apply(at.card, stunt);
  expect(t.world.refusal(t.gm, escape)).toBe("stuntIdle");
  t.world.do(t.gm, { type: "exchange.apply", ...at, revision: revisionOf(t.world, card()) });
  expect([card().round, card().bonds]).toEqual([2, [{ a: own, b: foe }]]);
  t.world.do(t.gm, escape);
  expect(card().bonds).toEqual([]);
});

describe("conditions and costs", () => {
  test("a row can ask for a target, which it leaves with", () => {
    const t = bout();
    const [foe, ally, alone] = ["opponent", "ally", "self"].map((target) =>
      t.stunt({ effect: "bonus", target, cost: 1 }),
    );
    const start = (opponents) => t.world.do(t.ann, t.check("Ann", { action: "advantage", opponents }));
    expect([[t.actors.Guard], [t.actors.Ben], []].map((each) => t.offered(start(each)))).toEqual([
      [foe],
      [ally],
      [alone],
    ]);
    const card = start([]);
    t.apply(card, alone);
    t.world.do(t.ann, { type: "check.opponent", card, opponent: t.actors.Dog, on: true });
    expect([t.offered(card), t.points()]).toEqual([[foe], 3]);
  });

  test("a row can ask for a track to be marked or clear, and can mark it", () => {
    const t = bout();
    const track = idOf(t.world.item(t.pc, "track", { name: "Transformed", kind: "condition", shifts: 0 }));
    const change = t.stunt({ marks: track, clear: track });
    const claws = t.stunt({ effect: "bonus", marked: track }, { effect: "boxes", marked: track });
    const state = () => [t.offered(t.acts("overcome", 0)), stressBar(t.world, t.pc).max];
    expect(state()).toEqual([[], 4]);
    t.world.do(t.ann, { type: "stunt.use", stunt: change });
    expect(state()).toEqual([[claws], 6]);
    expect(t.world.refusal(t.ann, { type: "stunt.use", stunt: change })).toBe("stuntNeedsClear");
  });

  test("costs combine, are all given back, and each row has its own uses", () => {
    const t = bout();
    const [pool, tally] = ["pool", "tally"].map((kind) => t.world.item(t.pc, "track", { kind, boxes: 3 }));
    const row = { effect: "bonus", cost: 2, pool: idOf(pool), marks: idOf(tally), boxes: 2, per: "conflict" };
    const stunt = t.stunt(row, { effect: "bonus", per: "scenario" });
    const state = () => [t.world.get(pool).spent, t.world.get(tally).marked, t.world.get(stunt).used, t.points()];
    const card = t.acts("overcome", 0);
    for (const index of [1, 0]) t.apply(card, stunt, { row: index });
    expect(state()).toEqual([2, [0, 1], [1, 0], 3]);
    t.world.do(t.ann, t.on("stunt.withdraw", card, stunt, { row: 0 }));
    expect(state()).toEqual([0, [], [1], 3]);
    t.apply(card, stunt, { row: 0 });
    t.world.do(t.gm, { type: "encounter.end", encounter: t.encounter });
    expect(t.world.get(stunt).used).toEqual([1]);
    t.world.do(t.gm, { type: "scenario.end" });
    expect(t.world.get(stunt).used).toEqual([]);
  });
});

describe("a module's effect", () => {
  test("switches its stunt off while it is missing, and says why", () => {
    const t = bout();
    const stunt = t.stunt({ effect: "bonus" }, { effect: "gone-away.trick" });
    const { key, data } = stuntProblem(t.world, t.world.get(stunt));
    expect([say(`Refusal.${key}`, data), t.offered(t.acts("overcome", 0))]).toEqual([
      expect.stringContaining("“gone-away”"),
      [],
    ]);
  });

  test.each([() => 1.5, () => "2", () => refuse("gone")])(
    "that answers nonsense is reported, and does not apply",
    (bonus) => {
      const errors = [];
      const { gain } = moduleEffect({ name: "Odd", sentence: "Odd.", blanks: [], bonus }, (error) =>
        errors.push(error),
      );
      expect([gain(newStuntRow(), { action: "attack", traits: [], base: 0 }), errors.length]).toEqual([undefined, 1]);
    },
  );
});

test("any row that is offered can be played, and undone to the last field", () => {
  const effects = stuntEffects.keys();
  const moment = fc.record({
    effect: fc.constantFrom(...effects),
    pick: fc.nat(),
    action: fc.constantFrom("overcome", "advantage", "attack", "defend"),
    shifts: fc.integer({ min: -4, max: 4 }),
  });
  const table = bout();
  const start = new Map(table.world.entities);
  fc.assert(
    fc.property(moment, ({ effect, pick, action, shifts }) => {
      const { world } = table;
      for (const ref of world.entities.keys()) if (!start.has(ref)) world.delete(ref);
      world.apply([...start].map(([ref, after]) => ({ ref, after })));
      const { triggers } = stuntEffects.need(effect);
      const stunt = table.stunt({
        effect,
        trigger: triggers[pick % triggers.length],
        trait: "lore",
        cost: 1,
        per: "scene",
      });
      const card = action === "defend" ? table.defends(shifts) : table.acts(action, shifts);
      if (table.offered(card).length === 0) return;
      const before = new Map(world.entities);
      if (world.refusal(table.ann, table.on("stunt.apply", card, stunt))) return expect(effect).toBe("blast");
      if (world.get(card).targets.length > 1) return;
      table.resolve(card);
      // It is either paid for in full, or not at all.
      expect(3 - table.points()).toBe(world.get(stunt).used.length);
      world.undoLast();
      world.undoLast();
      expect(world.entities).toEqual(before);
    }),
    { seed: 17, numRuns: 150 },
  );
});
