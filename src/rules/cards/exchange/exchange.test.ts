import { describe, expect, test } from "vitest";
import { hitChoices, hitOf, resultOfHit } from "../../actions/index.ts";
import { idOf } from "../../base/index.ts";
import { rehearse } from "../../decide.ts";
import { aspectsOn, fightOf, sceneInPlay } from "../../model/index.ts";
import { PRESETS } from "../../options/index.ts";
import { revisionOf } from "../../rolls/index.ts";
import { seenBy } from "../../sight/index.ts";
import { say, TestWorld } from "../../testing.ts";
import { momentOf } from "../../turns/turn-commands.ts";
import { declarationOf, isCommitted, targetsOf } from "./exchange.ts";
import { linksOf } from "./links.ts";
import { openExchanges } from "./rounds.ts";
import { talliesOf } from "./tally.ts";

/** Ana and Bo (Fight 3) against Rex and Sly (rating 2), in their first exchange. */
function table(options = {}, preset = "allAtOnce") {
  const world = new TestWorld(preset, { exchange: { ...PRESETS[preset].exchange, ...options } });
  const { gm } = world;
  const [ana, bo] = [world.player("Ana", { points: 3 }), world.player("Bo", { points: 3 })];
  const actors = {
    ana: ana.character,
    bo: bo.character,
    rex: world.npc("Rex", { rating: 2 }),
    sly: world.npc("Sly", { rating: 2 }),
  };
  const encounter = world.encounter(Object.values(actors), { order: "simultaneous" });
  world.do(gm, { type: "encounter.start", encounter });
  const ids = Object.fromEntries(Object.entries(actors).map(([name, ref]) => [name, idOf(world.combatant(ref).ref)]));
  const card = () => openExchanges(world, encounter).at(-1);
  const named = (text) =>
    Object.entries(ids)
      .reduce((out, [name, id]) => out.replace(id, name), text)
      .replace(/-0$/, "");
  const declaring = (name, targets, fields = {}) => ({
    type: "exchange.declare",
    card: card().ref,
    members: [ids[name]],
    action: "attack",
    targets: targets.map((target) => ids[target] ?? target),
    ...fields,
  });
  const standings = () => talliesOf(world, card(), fightOf(world, encounter));
  const on = (type, fields = {}) => ({ type, card: card().ref, ...fields });
  return {
    world,
    gm,
    ana,
    bo,
    actors,
    ids,
    encounter,
    card,
    declaring,
    on,
    declare: (name, targets, fields) => world.do({ ana, bo }[name] ?? gm, declaring(name, targets, fields)),
    /** Goes on without the rest, and rolls these dice. */
    roll(dice) {
      world.do(gm, on("exchange.reveal"));
      for (const [name, value] of Object.entries(dice))
        world.do(gm, on("exchange.roll", { sides: [ids[name]] }), value);
    },
    links: () =>
      linksOf(card(), card().declarations)
        .map(({ kind, from, to }) =>
          kind === "oppose" ? [named(from), named(to)].toSorted().join(" <> ") : `${named(from)} > ${named(to)}`,
        )
        .toSorted(),
    results: () => Object.fromEntries(standings().map(({ id, result, shifts }) => [named(id), `${result} ${shifts}`])),
    applying: () => on("exchange.apply", { revision: revisionOf(world, card()) }),
    apply() {
      const { ref } = card();
      world.do(gm, on("exchange.apply", { revision: revisionOf(world, card()) }));
      return ref;
    },
    taking: (way = 0) =>
      on("hit.take", { hit: card().hits[0].id, way: hitChoices(world, card(), card().hits[0], say).at(way).id }),
    aspects: (name) => aspectsOn(world, actors[name]).filter(({ kind }) => kind !== "aspect"),
  };
}

describe("declaring", () => {
  test("nobody rolls until everyone has declared, or the GM goes on", () => {
    const t = table();
    t.declare("ana", ["rex"]);
    const roll = t.on("exchange.roll", { sides: [t.ids.ana] });
    expect(t.world.refusal(t.ana, roll)).toBe("stillDeclaring");
    expect(t.world.refusal(t.ana, t.on("exchange.reveal"))).toBe("notAllowed");
    t.world.do(t.gm, t.on("exchange.reveal"));
    expect(t.world.refusal(t.bo, roll)).toBe("notAllowed");
    expect(t.world.refusal(t.ana, roll)).toBeUndefined();
    expect(t.world.refusal(t.ana, t.declaring("ana", ["sly"]))).toBe("declarationLocked");
  });

  test("the GM's NPCs answer open attacks and spread out, but know nothing of a secret", () => {
    for (const [secret, rexTarget] of [
      [false, "bo"],
      [true, "ana"],
    ]) {
      const t = table();
      t.declare("bo", ["rex"], { secret });
      t.world.do(t.gm, t.on("exchange.declare", { members: [t.ids.rex, t.ids.sly], action: "attack", spread: true }));
      const aims = ["rex", "sly"].map((name) => targetsOf(declarationOf(t.card(), t.ids[name]))[0]);
      expect(aims).toEqual([t.ids[rexTarget], t.ids[rexTarget === "bo" ? "ana" : "bo"]]);
    }
  });

  test("a secret is its player's alone, and the reveal locks every declaration", () => {
    const t = table();
    t.declare("ana", ["rex"], { secret: true });
    const reads = (user) => seenBy(t.world, user, say).get(t.card().ref).declarations[0].parts.length > 0;
    expect([t.ana, t.bo, t.gm].map(reads)).toEqual([true, false, false]);
    for (const name of ["bo", "rex", "sly"]) t.declare(name, [], { action: "defend" });
    expect(t.world.refusal(t.bo, t.declaring("bo", ["rex"]))).toBe("declarationLocked");
  });

  test("a hidden combatant cannot be aimed at, and their dice are secret even if hidden after declaring", () => {
    const t = table();
    t.declare("sly", ["ana"]);
    t.world.set(t.world.combatant(t.actors.sly).ref, { hidden: true });
    expect(t.world.try(t.ana, t.declaring("ana", ["sly"]))).toEqual(t.world.try(t.ana, t.declaring("ana", ["nobody"])));
    t.roll({});
    expect(rehearse(t.world, t.gm, t.on("exchange.roll", { sides: [t.ids.sly] }), say).rolls).toMatchObject([
      { secret: true },
    ]);
  });

  test.each([
    ["shifts", ["ana <> rex"]],
    ["rolls", ["ana <> rex", "bo <> rex"]],
  ])("links proposed by %s", (method, links) => {
    const t = table({ method });
    t.declare("ana", ["rex"]);
    t.declare("bo", ["rex"]);
    t.declare("rex", ["ana"]);
    expect(t.links()).toEqual(links);
  });

  test("a broad action stops, a defence opposes, and the GM has the last word", () => {
    const t = table();
    t.declare("ana", ["rex", "sly"], { action: "advantage", broad: true });
    t.declare("bo", [], { action: "defend" });
    t.declare("rex", ["ana"]);
    t.declare("sly", ["bo"]);
    expect(t.links()).toEqual(["ana > rex", "ana > sly", "bo <> sly"]);
    t.world.do(t.gm, t.on("exchange.link", { from: `${t.ids.rex}-0`, to: `${t.ids.ana}-0`, kind: "stops" }));
    t.world.do(t.gm, t.on("exchange.link", { from: `${t.ids.sly}-0`, to: `${t.ids.bo}-0`, kind: "none" }));
    expect(t.links()).toEqual(["ana > sly", "rex > ana"]);
  });
});

describe("settling", () => {
  test("an invoke settles the ranking again, and a decision on the old one is refused", () => {
    const t = table();
    t.declare("ana", ["rex"]);
    t.declare("rex", ["ana"]);
    t.roll({ ana: 0, rex: 3 });
    expect(t.results()).toEqual({ ana: "stopped 0", rex: "success 2" });
    const stale = t.applying();
    t.world.do(t.bo, t.on("roll.invoke", { side: t.ids.ana, aspect: t.world.aspect(t.actors.bo, "Loud") }));
    expect(t.results()).toEqual({ ana: "success 3", rex: "stopped 0" });
    expect(t.world.refusal(t.gm, stale)).toBe("totalsChanged");
  });

  test("a divided total is split first, and its player can move a shift", () => {
    const t = table();
    t.declare("ana", ["rex", "sly"]);
    t.roll({ ana: 4 });
    expect(t.results()).toEqual({ ana: "success 2", "ana-1": "success 1" });
    t.world.do(t.ana, t.on("exchange.split", { part: `${t.ids.ana}-0` }));
    expect(t.results()).toEqual({ ana: "style 3", "ana-1": "tie 0" });
  });

  test("by rolls: a minimum, and an obstacle that holds, gains nothing and stays", () => {
    const t = table({ method: "rolls" });
    t.world.do(t.gm, t.on("exchange.obstacle", { name: "Fence", score: 9, targets: [t.ids.ana] }));
    t.declare("ana", [], { action: "overcome" });
    t.declare("bo", [], { action: "advantage" });
    t.world.do(t.gm, t.on("exchange.rule", { part: `${t.ids.bo}-0`, difficulty: 5 }));
    t.roll({ ana: 0, bo: 0 });
    expect(t.results()).toMatchObject({ ana: "stopped 0", bo: "failed 0" });
    expect(t.world.get(t.apply()).effects).toEqual([]);
    expect(t.card()).toMatchObject({ round: 2, declarations: [{ team: "", parts: [{ targets: [t.ids.ana] }] }] });
  });

  test("a passed boost stays earned, costs the attack a shift, and is not gained twice", () => {
    const t = table({ method: "rolls" });
    t.declare("ana", ["rex"]);
    t.declare("bo", ["rex"]);
    t.declare("rex", ["ana"]);
    t.roll({ ana: 4, bo: 0, rex: 2 });
    const pass = t.on("exchange.pass", { part: `${t.ids.ana}-0`, to: t.ids.bo });
    t.world.do(t.ana, pass);
    expect(t.world.refusal(t.ana, pass)).toBe("totalsChanged");
    expect(t.results()).toEqual({ ana: "style 3", bo: "success 1", rex: "stopped 0" });
    t.apply();
    expect(t.card().hits.map((hit) => hitOf(t.world, resultOfHit(t.card(), hit)))).toEqual([2, 1]);
    t.world.do(t.gm, t.taking(-1));
    expect([t.card().round, t.aspects("ana")]).toEqual([2, []]);
  });

  test("by shifts a boost cannot be passed, and is there for the next exchange", () => {
    const t = table();
    t.declare("ana", [], { action: "overcome" });
    t.declare("bo", [], { action: "overcome" });
    t.roll({ ana: 0, bo: -3 });
    expect(t.world.refusal(t.ana, t.on("exchange.pass", { part: `${t.ids.ana}-0`, to: t.ids.bo }))).toBe(
      "totalsChanged",
    );
    expect(t.aspects("ana")).toEqual([]);
    t.apply();
    expect(t.aspects("ana")).toMatchObject([{ kind: "boost" }]);
  });

  test("one step applies everything, and one takes it back along with the hits and the next exchange", () => {
    const t = table();
    t.declare("ana", ["rex"], { action: "advantage", text: "Off Balance" });
    t.declare("sly", ["bo"]);
    t.roll({ ana: 0, sly: 4 });
    const before = structuredClone(t.world.entities);
    const card = t.apply();
    expect(t.aspects("rex")).toMatchObject([{ name: "Off Balance", invokes: [t.actors.ana] }]);
    expect(isCommitted(t.world, t.actors.bo)).toBe(true);
    expect(t.world.refusal(t.ana, t.taking())).toBe("notAllowed");
    t.world.do(t.bo, t.taking());
    expect([t.world.get(card).open, t.card().round]).toEqual([false, 2]);
    t.declare("ana", ["sly"]);
    t.world.do(t.gm, { type: "exchange.undo", card });
    expect(t.world.entities).toEqual(before);
  });

  test("it works without traits or harm", () => {
    const t = table({}, "aspectsOnly");
    expect(t.world.refusal(t.ana, t.declaring("ana", ["rex"]))).toBe("noSuchAction");
    t.declare("ana", ["rex"], { action: "overcome" });
    t.roll({ ana: 0 });
    expect(t.results()).toEqual({ ana: "success 0" });
    expect(t.world.get(t.apply()).effects).toEqual([]);
  });
});

describe("a tie", () => {
  function tied(ties) {
    const t = table({ method: "rolls", ties });
    t.declare("ana", ["rex"]);
    t.declare("rex", ["ana"]);
    t.roll({ ana: 0, rex: 1 });
    return { ...t, first: t.apply() };
  }

  test("as a twist writes one aspect for the GM to name", () => {
    const { world, gm, first } = tied("twist");
    const [{ aspect }, second] = world.get(first).effects;
    world.do(gm, { type: "roll.name", card: first, aspect, text: "The Floor Gives Way" });
    expect([world.get(aspect).name, second]).toEqual(["The Floor Gives Way", undefined]);
  });

  test("where both succeed hits both, even if the first is taken out", () => {
    const t = tied("both");
    t.world.do(t.gm, t.taking(-1));
    expect(t.card().hits).toMatchObject([{ shifts: 2 }]);
  });

  test.each([
    ["rex", "ana", []],
    ["sly", "ana", ["ana"]],
    ["rex", "bo", ["rex"]],
    ["sly", "bo", []],
  ])("as a binding: Ana goes for %s and Rex for %s", (hers, his, marked) => {
    const t = tied("binding");
    t.declare("ana", [hers], { secret: true });
    t.declare("rex", [his], { secret: true });
    t.roll({ ana: 0, rex: 4 });
    expect(["ana", "rex"].filter((name) => t.aspects(name).length > 0)).toEqual(marked);
    for (const name of marked) expect(t.aspects(name)[0].invokes).toEqual([t.actors[name === "ana" ? "rex" : "ana"]]);
    expect(t.card().bonds).toEqual([]);
  });

  test("defending keeps a binding", () => {
    const t = tied("binding");
    t.declare("ana", [], { action: "defend" });
    t.declare("rex", ["ana"]);
    t.roll({ ana: 0, rex: 4 });
    expect([t.aspects("ana"), t.aspects("rex")]).toEqual([[], []]);
  });

  test.each([
    ["ana", ["ana"]],
    ["bo", []],
  ])("a late declaration is tested too, with Rex going for %s", (his, marked) => {
    const t = tied("binding");
    t.declare("rex", [his]);
    t.roll({ rex: 0 });
    t.declare("ana", ["sly"]);
    t.roll({ ana: 0 });
    expect(["ana", "rex"].filter((name) => t.aspects(name).length > 0)).toEqual(marked);
  });
});

describe("when things change in mid-exchange", () => {
  function begun() {
    const t = table({ method: "rolls" });
    t.declare("ana", ["rex"]);
    t.declare("rex", ["ana"]);
    t.roll({ ana: 0, rex: 3 });
    return t;
  }

  test("someone who leaves or is taken out opposes nobody, and absorbs nothing", () => {
    for (const leave of [(t) => t.world.delete(t.actors.rex), (t) => t.world.set(t.actors.rex, { takenOut: true })]) {
      const t = begun();
      leave(t);
      expect(t.results()).toEqual({ ana: "success 1" });
      t.apply();
      expect(t.card().round).toBe(2);
    }
  });

  test("a latecomer can still declare, and is then waited for", () => {
    const t = begun();
    t.declare("bo", ["rex"]);
    expect(t.world.refusal(t.gm, t.applying())).toBe("notAllRolled");
  });

  test("a deleted card can be replaced, once", () => {
    const t = begun();
    t.world.delete(t.card().ref);
    t.world.do(t.gm, { type: "exchange.open", encounter: t.encounter });
    expect(t.world.refusal(t.gm, { type: "exchange.open", encounter: t.encounter })).toBe("changed");
  });

  test("another order closes the card, and the encounter's end waits for its hits", () => {
    const t = begun();
    const hit = t.apply();
    t.world.do(t.gm, { type: "round.next", encounter: t.encounter, moment: momentOf(t.world.get(t.encounter)) });
    t.world.do(t.gm, { type: "encounter.set", encounter: t.encounter, order: "free" });
    expect(t.world.openCards()).toEqual([hit]);
    expect(t.world.refusal(t.gm, { type: "encounter.end", encounter: t.encounter })).toBe("dropsHits");
    t.world.do(t.gm, t.taking());
    expect(t.world.refusal(t.gm, { type: "encounter.end", encounter: t.encounter })).toBeUndefined();
    expect(t.world.openCards()).toEqual([]);
  });

  test("an encounter that Foundry deletes leaves a card that can only be closed", () => {
    const t = begun();
    const apply = t.applying();
    t.world.delete(t.encounter);
    expect(t.world.refusal(t.gm, apply)).toBe("exchangeOver");
    expect(t.world.refusal(t.gm, t.on("exchange.cancel"))).toBeUndefined();
  });

  test("a card that is closed without effect can be followed by another in its round", () => {
    const t = begun();
    const { ref } = t.card();
    t.world.do(t.gm, t.on("card.abandon"));
    expect(t.world.get(ref)).toMatchObject({ open: false, effects: [], hits: [] });
    t.world.do(t.gm, { type: "exchange.open", encounter: t.encounter });
    expect(t.card()).toMatchObject({ round: 1, declarations: [] });
  });

  test("secrets that come out because the last undeclared one leaves are locked too", () => {
    const t = table();
    for (const name of ["ana", "bo", "rex"]) t.declare(name, [], { action: "defend", secret: true });
    t.world.delete(t.world.combatant(t.actors.sly).ref);
    expect(t.world.refusal(t.ana, t.declaring("ana", ["rex"]))).toBe("declarationLocked");
  });

  test("a newcomer is waited for", () => {
    const t = table();
    t.world.do(t.gm, { type: "roster.add", encounter: t.encounter, actors: [t.world.npc("Tug")] });
    for (const name of ["ana", "bo", "rex", "sly"]) t.declare(name, [], { action: "defend" });
    expect(t.world.refusal(t.ana, t.on("exchange.roll", { sides: [t.ids.ana] }))).toBe("stillDeclaring");
  });

  test("the GM's options last for the encounter", () => {
    const t = begun();
    t.world.do(t.gm, t.on("exchange.options", { ties: "binding" }));
    t.apply();
    t.world.do(t.ana, t.taking());
    expect([t.card().round, t.card().options.ties, t.world.rules.exchange.ties]).toEqual([2, "binding", "twist"]);
  });
});

test.each([
  [1, "success 2"],
  [-1, "tie 0"],
  [-2, "failed 0"],
])("by rolls, a target whose own action is out resists with their traits (dice %i)", (dice, result) => {
  for (const held of [false, true]) {
    const t = table({ method: "rolls" });
    t.declare("ana", ["rex"]);
    t.declare("rex", ["ana"]);
    if (held) t.world.do(t.gm, t.on("exchange.obstacle", { name: "Fence", score: 9, targets: [t.ids.rex] }));
    else t.world.do(t.gm, t.on("exchange.rule", { part: `${t.ids.rex}-0`, difficulty: 9 }));
    t.roll({ ana: dice, rex: 3 });
    expect(t.results().ana).toBe(result);
  }
});

test("an obstacle keeps the links that the GM gave it", () => {
  const t = table({ method: "rolls" });
  t.world.do(t.gm, t.on("exchange.obstacle", { name: "Fence", score: 9, targets: [t.ids.bo] }));
  const fence = t.card().declarations[0].parts[0].id;
  const declare = () => ["ana", "bo"].forEach((name) => t.declare(name, [], { action: "overcome" }));
  declare();
  t.world.do(t.gm, t.on("exchange.link", { from: fence, to: `${t.ids.ana}-0`, kind: "stops" }));
  t.world.do(t.gm, t.on("exchange.link", { from: fence, to: `${t.ids.bo}-0`, kind: "none" }));
  const links = t.links();
  t.roll({ ana: 0, bo: -3 });
  t.apply();
  declare();
  expect([t.card().round, links.length, t.links()]).toEqual([2, 1, links]);
});

test("there is no full defence, and one step in an exchange", () => {
  const t = table();
  for (const name of ["Yard", "Hall", "Roof"]) t.world.do(t.gm, { type: "zone.add", name });
  const [, hall, roof] = sceneInPlay(t.world).cards.filter(({ zone }) => zone);
  const step = ({ id }) => ({ type: "move.toZone", combatant: t.world.combatant(t.actors.ana).ref, zone: id });
  expect(t.world.refusal(t.ana, { type: "conflict.fullDefence", actor: t.actors.ana })).toBe("noSuchAction");
  expect([hall, roof].map((zone) => t.world.refusal(t.ana, step(zone)))).toEqual([undefined, "noMoveLeft"]);
});

describe("attacks on several", () => {
  const totals = ({ world, card, encounter }) =>
    talliesOf(world, card(), fightOf(world, encounter)).map(({ total }) => total);
  const targets = ({ card, ids }) => targetsOf(declarationOf(card(), ids.ana));

  test("a zone attack takes in friend and foe at the whole total, until dice have fallen", () => {
    const t = table();
    const { world, ana, ids, on } = t;
    t.declare("ana", ["rex"]);
    t.declare("bo", ["rex"]);
    world.do(ana, on("exchange.choose", { part: `${ids.ana}-0`, zone: true }));
    expect(targets(t)).toEqual([ids.rex, ids.bo, ids.sly]);
    t.roll({ ana: 1 });
    expect(totals(t)).toEqual([4, 4, 4]);
    expect(world.refusal(ana, on("exchange.split", { part: `${ids.ana}-0` }))).toBe("changed");
    expect(world.refusal(t.bo, on("exchange.choose", { part: `${ids.bo}-0`, zone: true }))).toBe("declarationLocked");
  });

  test("a zone attack leaves out whom the player does not know of", () => {
    const t = table();
    t.world.do(t.gm, { type: "roster.set", combatant: t.world.combatant(t.actors.sly).ref, hidden: true });
    t.declare("ana", ["rex"]);
    t.world.do(t.ana, t.on("exchange.choose", { part: `${t.ids.ana}-0`, zone: true }));
    expect(targets(t)).toEqual([t.ids.rex, t.ids.bo]);
  });

  test("a stunt or the GM gives each target the whole total, and taking the stunt back divides it again", () => {
    const t = table();
    const { world, ana, ids, on } = t;
    const use = { side: ids.ana, stunt: world.stunt(ana.character, { effect: "spread" }) };
    t.declare("ana", ["rex", "sly"]);
    t.roll({ ana: 1 });
    expect(totals(t)).toEqual([2, 2]);
    world.do(ana, on("stunt.apply", use));
    expect(totals(t)).toEqual([4, 4]);
    world.do(ana, on("stunt.withdraw", use));
    expect(totals(t)).toEqual([2, 2]);
    world.do(t.gm, on("exchange.rule", { part: `${ids.ana}-0`, undivided: true }));
    expect(totals(t)).toEqual([4, 4]);
  });

  test("a stunt that attacks a zone widens the declaration, even after the roll", () => {
    const t = table();
    const stunt = t.world.stunt(t.ana.character, { effect: "blast" });
    t.declare("ana", ["sly"]);
    t.roll({ ana: 0 });
    t.world.do(t.ana, t.on("stunt.apply", { side: t.ids.ana, stunt }));
    expect([targets(t), totals(t)]).toEqual([
      [t.ids.sly, t.ids.bo, t.ids.rex],
      [3, 3, 3],
    ]);
  });
});

/** Ana (Fight 3) and Rex (2) attack each other, and are compared by their rolls. */
function duel(dice, prepare = (_table) => undefined) {
  const t = table({ method: "rolls" });
  const stunt = prepare(t);
  t.declare("ana", ["rex"]);
  t.declare("rex", ["ana"]);
  t.roll(dice);
  const hits = (ref) => t.world.get(ref).hits.map((hit) => hitOf(t.world, resultOfHit(t.world.get(ref), hit)));
  return { ...t, hits, stunt, use: () => t.on("stunt.apply", { side: t.ids.ana, stunt }) };
}

describe("stunts that answer an outcome", () => {
  const having =
    (row) =>
    ({ world, ana }) =>
      world.stunt(ana.character, { trigger: "result", ...row });

  test("a tie counts as a success, which stops the other, and the stunt stays paid for", () => {
    const t = duel({ ana: 0, rex: 1 }, having({ effect: "outcome", outcomes: ["tie"], to: "succeed", cost: 1 }));
    t.world.do(t.ana, t.use());
    expect(t.results()).toEqual({ ana: "success 1", rex: "stopped 0" });
    const ref = t.apply();
    expect(t.hits(ref)).toEqual([1]);
    const [hit] = t.world.get(ref).hits;
    const [way] = hitChoices(t.world, t.world.get(ref), hit, say);
    t.world.do(t.gm, { type: "hit.take", card: ref, hit: hit.id, way: way.id });
    expect(t.world.get(t.ana.character).points).toBe(2);
  });

  test("an opponent's style counts as a success, and is not offered for less", () => {
    const foil = having({ effect: "foil", outcomes: ["style"], to: "succeed" });
    const close = duel({ ana: 0, rex: 2 }, foil);
    expect(close.world.refusal(close.ana, close.use())).toBe("stuntUnfit");
    const t = duel({ ana: -2, rex: 3 }, foil);
    expect(t.results().rex).toBe("style 4");
    t.world.do(t.ana, t.use());
    expect(t.results()).toEqual({ ana: "stopped 0", rex: "success 2" });
  });

  test("one whose outcome no longer comes about is given back", () => {
    const t = duel({ ana: 0, rex: 1 }, having({ effect: "outcome", outcomes: ["tie"], to: "succeed", cost: 1 }));
    t.world.do(t.ana, t.use());
    t.world.do(t.gm, t.on("exchange.rule", { part: `${t.ids.ana}-0`, ruled: "failed" }));
    t.apply();
    expect(t.world.get(t.ana.character).points).toBe(3);
  });

  test("a success leaves an aspect once its hit is taken", () => {
    const t = duel(
      { ana: 1, rex: 0 },
      having({ effect: "aspect", outcomes: ["succeed"], on: "target", text: "Reeling" }),
    );
    t.world.do(t.ana, t.use());
    const ref = t.apply();
    const [hit] = t.world.get(ref).hits;
    t.world.do(t.gm, {
      type: "hit.take",
      card: ref,
      hit: hit.id,
      way: hitChoices(t.world, t.world.get(ref), hit, say)[0].id,
    });
    expect(aspectsOn(t.world, t.actors.rex).map(({ name }) => name)).toContain("Reeling");
  });
});

describe("the variants of weapons", () => {
  const armed =
    (weapons, weapon, armour) =>
    ({ world, actors }) => {
      world.rules = { ...world.rules, weapons };
      world.item(actors.ana, "extra", { weapon, inHand: true });
      world.item(actors.rex, "extra", { armour });
    };

  test.each([
    ["ratings", 3, 1, { ana: 0, rex: 0 }, 3],
    ["limits", 3, 0, { ana: 0, rex: 0 }, 3],
    ["limits", 4, 2, { ana: 0, rex: 0 }, 2],
    ["dice", 2, 0, { ana: [1, 1, -1, -1], rex: 0 }, 3],
    ["dice", 2, 1, { ana: [1, 1, -1, -1], rex: [-1, 0, 0, 1] }, 2],
    ["aspects", 2, 0, { ana: 0, rex: 0 }, 1],
  ])("as %s, Weapon:%i against Armour:%i with dice of %j turns 1 shift into %i", (rule, weapon, armour, dice, hit) => {
    const t = duel(dice, armed(rule, weapon, armour));
    expect(t.hits(t.apply())).toEqual([hit]);
  });

  test("as aspects, a point that is offered forces a consequence", () => {
    const t = duel({ ana: 0, rex: 0 }, armed("aspects", 1, 0));
    const { world } = t;
    world.do(t.ana, t.on("roll.force", { side: t.ids.ana, on: true }));
    const ref = t.apply();
    const [hit] = world.get(ref).hits;
    world.do(t.gm, {
      type: "hit.take",
      card: ref,
      hit: hit.id,
      way: hitChoices(world, world.get(ref), hit, say)[0].id,
    });
    expect([world.get(t.ana.character).points, aspectsOn(world, t.actors.rex).map(({ kind }) => kind)]).toEqual([
      2,
      ["consequence"],
    ]);
  });
});
