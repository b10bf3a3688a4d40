import { hitChoices } from "../../actions/index.ts";
import { CAMPAIGN, fingerprint, idOf, itemRef, parentOf } from "../../base/index.ts";
import { sceneInPlay } from "../../model/index.ts";
import { PRESETS, withTrackSets } from "../../options/index.ts";
import { wound } from "../../people/harm/testing.ts";
import { findTrack } from "../../people/harm/track.ts";
import { planOf } from "../../play/countdown-triggers.ts";
import { revisionOf } from "../../rolls/index.ts";
import { say } from "../../testing.ts";
import { skirmish } from "../../turns/testing.ts";

/** A skirmish in which `probe` is shown each command before it is given. */
const script = (preset, changes, play) => (probe) => {
  const table = skirmish(preset, changes);
  const { world } = table;
  const give = world.do.bind(world);
  world.do = (user, command, ...rolls) => {
    probe(world, user, world.agreed(user, command));
    return give(user, command, ...rolls);
  };
  play(table);
};

/** Ways to the states that a random game seldom reaches. */
export const SCRIPTS = [
  script("core", {}, ({ world, gm, ann, traits }) => {
    world.alone(ann, { type: "check.start", actor: ann.character, traits: traits("Ann") });
    world.do(gm, { type: "arrears.settle" });
  }),

  script("core", {}, ({ world, gm, ann, ben }) => {
    world.do(gm, { type: "game.gather", on: true });
    const issue = world.do(ann, { type: "issue.add", text: "The Flood", when: "current" });
    world.do(ann, { type: "issue.set", aspect: issue, when: "impending" });
    world.do(ann, { type: "issue.remove", aspect: issue });
    world.do(ann, { type: "idea.add", kind: "face", text: "The Mayor" });
    const [{ id: idea }] = world.get(CAMPAIGN).ideas;
    world.do(ann, { type: "idea.set", idea, tie: "Sold the dam" });
    world.do(gm, { type: "idea.make", idea });
    world.do(ann, { type: "idea.remove", idea });
    ben.character = "";
    ben.character = parentOf(world.do(ben, { type: "pc.make", text: "Bo" }));
    const actor = ben.character;
    const aspect = world.do(ben, { type: "pc.aspect", actor, slot: "trouble", text: "In Debt" });
    world.do(ben, { type: "pc.place", trait: itemRef(actor, world.traits(actor, "lore")[0]), rating: 4 });
    world.do(ben, { type: "pc.clear", actor, list: "skill" });
    for (const user of [ann, ben])
      world.do(user, { type: "phase.write", actor: user.character, phase: 0, text: "Once" });
    world.do(ben, { type: "phase.pass", actor });
    world.do(ben, { type: "pc.dropStunt", stunt: world.do(ben, { type: "pc.takeStunt", actor, name: "Knack" }) });
    world.do(ben, { type: "pc.finish", actor });
    world.do(gm, { type: "milestone.grant", actors: [actor], key: "minorMilestone" });
    world.do(ben, { type: "milestone.reword", aspect, text: "Paid Up" });
  }),
  script(
    "core",
    {
      ratedItems: true,
      groups: {
        ...PRESETS.core.groups,
        grouping: "modes",
        list: [{ key: "x", name: "X", traits: ["fight"], cost: 0 }],
      },
    },
    ({ world, gm, ann, actors: { Ann: actor, Dog } }) => {
      const [fight, lore] = world.traits(actor, "fight", "lore").map((id) => itemRef(actor, id));
      world.do(ann, { type: "group.take", actor, group: "x", rating: 3 });
      world.do(ann, { type: "group.include", trait: lore, group: "x", on: true });
      world.do(ann, { type: "group.level", trait: fight, level: 1 });
      world.do(ann, { type: "group.stress", actor, group: "x", toSecond: 1 });
      world.do(ann, { type: "group.add", actor, text: "Robot" });
      world.do(ann, { type: "group.drop", actor, group: "x" });
      world.do(ann, { type: "aspect.rate", aspect: world.aspect(actor, "Duellist"), value: 2 });
      world.owners.set(Dog, [ann.id]);
      world.do(ann, { type: "thing.shape", actor: Dog, thing: "container" });
      world.do(ann, { type: "thing.lock", actor: Dog, locked: true });
      world.do(gm, { type: "loot.add", text: "Key", to: Dog });
    },
  ),
  script("core", {}, ({ world, gm, ann, actors, check }) => {
    const make = (text) => parentOf(world.do(gm, { type: "npc.make", text }));
    const [block, bus] = ["Block: Wall +2", "Distraction: Bus, Weapon 1"].map(make);
    world.do(gm, { type: "obstacle.set", actor: block, rating: 3 });
    world.do(ann, { type: "obstacle.cover", block, actor: actors.Ann, on: true });
    const card = world.do(ann, check("Ann", { opponents: [block] }));
    world.do(ann, { type: "check.removal", card, side: world.get(card).targets[0].side, on: true });
    world.do(gm, { type: "obstacle.settle", actor: bus, how: "ignored" });
    world.do(gm, { type: "bigBad.set", actor: actors.Guard, immune: true });
    world.do(gm, { type: "bigBad.trial", actor: actors.Guard, kind: "contest" });
    const track = world.do(gm, { type: "countdown.add", name: "Tide" });
    world.do(gm, { type: "countdown.trigger", track });
    world.do(gm, { type: "countdown.dropTrigger", track, trigger: planOf(world, track).triggers[0].id });
  }),
  script("core", { scale: { ...PRESETS.core.scale, scaling: "choice" } }, ({ world, ann, actors, check }) => {
    world.do(ann, { type: "scale.set", of: actors.Ann, level: 1 });
    world.do(ann, {
      type: "roll.scale",
      card: world.do(ann, check("Ann", { opponents: [actors.Guard] })),
      side: "actor",
      use: "after",
    });
  }),
  script("core", { order: "free" }, ({ world, ann, actors, start, check }) => {
    start();
    world.do(ann, { type: "check.zone", card: world.do(ann, check("Ann", { opponents: [actors.Dog] })) });
  }),
  script("core", {}, ({ world, gm }) => {
    world.do(gm, {
      type: "rules.change",
      rules: PRESETS.condensed,
      seen: fingerprint(world.rules),
      actors: world.party(),
    });
  }),

  script(
    "core",
    { ...withTrackSets(PRESETS.core, "wealth", "mana"), weapons: "aspects" },
    ({ world, ann, actors, check }) => {
      const [wealth, mana] = ["wealth", "mana"].map((key) => findTrack(world, actors.Ann, key).ref);
      world.item(actors.Ann, "extra", { weapon: 1, inHand: true });
      const on = { card: world.do(ann, check("Ann", { opponents: [actors.Guard], action: "attack" })), side: "actor" };
      world.do(ann, { type: "roll.force", ...on, on: true });
      world.do(ann, { type: "roll.spend", ...on, track: wealth, value: 1 });
      world.do(ann, { type: "roll.unspend", ...on, track: wealth });
      world.do(ann, { type: "track.mark", track: wealth, boxes: [0], marked: true });
      world.do(ann, { type: "track.income", track: wealth, value: 1 });
      world.do(ann, { type: "track.points", track: mana, delta: -1 });
    },
  ),

  script("allAtOnce", {}, ({ world, gm, ann, ben, encounter, start, combatant }) => {
    start();
    const [card] = world.openCards();
    const [a, b, guard, dog] = ["Ann", "Ben", "Guard", "Dog"].map((name) => idOf(combatant(name).ref));
    const on = (user, type, input = {}, ...rolls) => world.do(user, { type, card, ...input }, ...rolls);
    on(gm, "exchange.options", { method: "rolls" });
    on(gm, "exchange.obstacle", { name: "Fence", score: 0 });
    on(ann, "exchange.declare", { members: [a], action: "attack", targets: [guard] });
    on(ben, "exchange.declare", { members: [b], action: "attack", targets: [guard, dog] });
    on(gm, "exchange.declare", { members: [guard], action: "attack", targets: [a] });
    on(gm, "exchange.declare", { members: [dog], action: "attack", targets: [b] });
    on(ann, "exchange.roll", { sides: [a] }, 4);
    on(ben, "exchange.roll", { sides: [b] }, 0);
    on(gm, "exchange.roll", { sides: [guard, dog] }, 0, 4);
    on(ben, "exchange.split", { part: `${b}-0` });
    on(ann, "exchange.pass", { part: `${a}-0`, to: b });
    on(gm, "exchange.apply", {
      revision: revisionOf(world, world.get(card)),
    });
    const hit = world.get(card).hits.find(({ to }) => to === b);
    on(ben, "hit.take", { hit: hit.id, way: hitChoices(world, world.get(card), hit, say)[0].id });
    on(gm, "exchange.undo");
    on(gm, "exchange.cancel");
    world.do(gm, { type: "exchange.open", encounter });
  }),

  script("fourfold", {}, ({ world, gm, ann, ben, check }) => {
    const aspect = world.aspect("", "Fog");
    const stunt = world.stunt(ann.character, { effect: "bonus" }, { per: "scene" });
    world.do(ann, { type: "stunt.use", stunt });
    const won = world.do(ann, check("Ann", { stunt }), 1);
    world.do(ann, { type: "stunt.withdraw", card: won, side: "actor", stunt });
    world.do(ann, world.resolution(won));
    world.do(ann, { type: "aftermath.remove", card: won, aspect });
    const card = world.do(ben, check("Ben"), -4);
    world.do(ben, world.resolution(card));
    const offer = () => world.do(gm, { type: "bargain.offer", card, price: "" });
    world.do(gm, { type: "bargain.withdraw", card: offer() });
    world.do(ben, { type: "bargain.answer", card: offer(), take: true });
  }),

  script("fourfold", {}, ({ world, gm, ann, ben, check, start, take, end, at, combatant }) => {
    start({ Ann: 4, Ben: 3 });
    take("Ann");
    const block = world.do(ann, check("Ann", { action: "block" }));
    world.do(ann, world.resolution(block));
    end();
    take("Ben");
    world.do(gm, { type: "conflict.applyBlock", card: world.do(ben, check("Ben")), by: ann.character, on: true });
    end();
    for (const name of ["Guard", "Dog"]) world.set(combatant(name).ref, { defeated: true });
    world.do(ann, { type: "round.next", ...at() });
  }),

  script("fourfold", {}, ({ world, ann, start, combatant, walk }) => {
    start({ Ann: 4 });
    world.do(ann, walk("Ann", 4));
    world.do(ann, { type: "move.back", token: combatant("Ann").token });
  }),

  script("core", {}, ({ world, ann }) => {
    world.do(ann, { type: "aspect.invokes", aspect: world.aspect("", "Fog", { invokes: ["pcs"] }), from: "pcs" });
    const aspect = wound(world, ann.character, "mild");
    world.do(ann, { type: "harm.treat", aspect, actor: ann.character });
  }),

  script("fourfold", {}, ({ world, gm, ann }) => {
    const aspect = wound(world, ann.character, "mild");
    world.do(gm, {
      type: "milestone.grant",
      actors: [ann.character],
      key: world.rules.milestones.find(({ treats }) => treats).key,
    });
    world.do(ann, { type: "milestone.recover", aspect });
  }),

  script("core", {}, ({ world, gm }) => {
    for (const type of ["scene.returnCard", "scene.forgetCard"]) {
      const situation = parentOf(world.aspect("", "Fog"));
      world.do(gm, { type: "scene.addCard", situation, name: "Quay" });
      world.do(gm, { type: "scene.moveCard", situation, card: world.get(situation).cards[0].id, onto: "" });
      world.do(gm, { type: "scene.keepCard", situation, card: "", keep: true });
      world.do(gm, { type: "scene.end", situation });
      world.do(gm, { type, card: world.get(CAMPAIGN).kept[0].id });
    }
  }),

  script("core", {}, ({ world, gm, ann, traits }) => {
    const card = world.do(gm, { type: "challenge.start" });
    world.do(gm, { type: "challenge.addTask", card, name: "Door" });
    const task = world.get(card).tasks[0].id;
    world.do(ann, { type: "challenge.roll", card, task, actor: ann.character, traits: traits("Ann") }, 4);
    world.do(gm, { type: "challenge.setTask", card, task, difficulty: 0 });
    world.do(ann, { type: "challenge.takeBoost", card, task, revision: revisionOf(world, world.get(card), task) });
  }),

  script("core", {}, ({ world, gm, ann, ben, actors, check }) => {
    const card = world.do(gm, check("Guard", { opponents: [ann.character] }));
    world.do(ben, { type: "conflict.stepIn", card, side: world.get(card).targets[0].side, actor: actors.Ben });
  }),

  script("fourfold", {}, ({ world, gm, ann, start, combatant }) => {
    start();
    world.do(gm, { type: "circumstance.set", combatant: combatant("Ann").ref, circumstance: 1 });
    world.do(ann, { type: "circumstance.declare", combatant: combatant("Ann").ref });
  }),

  script("condensed", {}, ({ world, gm, ann, traits }) => {
    const card = world.do(gm, { type: "contest.start" });
    const check = world.do(ann, { type: "contest.advantage", card, actor: ann.character, traits: traits("Ann") }, -4);
    world.do(ann, world.resolution(check));
    world.do(ann, { type: "contest.keepRoll", card, contender: world.get(card).contenders[0].id });
  }),

  script("core", {}, ({ world, gm, ann }) => {
    const item = world.aspect("", "Fog");
    world.do(gm, { type: "pin.set", item, on: "Scene.map" });
    world.do(gm, { type: "pin.remove", item });
    for (const name of ["Deck", "Hold"]) world.do(gm, { type: "scene.addCard", situation: "", name });
    world.do(gm, { type: "scene.moveCard", situation: "", card: sceneInPlay(world).cards[0].id, onto: "" });
    const card = world.do(ann, { type: "question.ask", text: "Is there a rope?" });
    world.do(gm, { type: "question.rule", card, ruling: "priced" });
    world.do(ann, { type: "question.pay", card });
  }),

  script("core", {}, ({ world, gm, ann, actors: { Ann: actor } }) => {
    const track = world.do(gm, { type: "countdown.add", name: "Tide" });
    world.do(gm, { type: "countdown.set", track, name: "Flood" });
    world.do(gm, { type: "countdown.plan", track, outcome: "The quay is lost" });
    world.do(gm, {
      type: "countdown.remove",
      track: world.do(gm, { type: "countdown.lasting", track, lasting: true }),
    });
    for (const name of ["Deck", "Hold"]) world.do(gm, { type: "zone.add", name });
    const { ref: situation, cards } = sceneInPlay(world);
    world.do(gm, { type: "scene.renameCard", situation, card: cards[0].id, name: "Bridge" });
    world.do(gm, { type: "zone.set", zone: cards[1].id, name: "Bilge" });
    world.do(gm, { type: "zone.border", from: cards[0].id, to: cards[1].id, rating: 2 });
    const stunt = world.stunt(actor, { per: "scene" });
    world.do(ann, { type: "stunt.use", stunt });
    world.do(ann, { type: "stunt.renew", stunt });
    world.set(actor, { refresh: 9 });
    world.do(ann, { type: "person.refresh", actor });
  }),

  script("core", {}, ({ world, gm, ann, ben, traits }) => {
    const card = world.do(gm, { type: "challenge.start" });
    world.do(gm, { type: "challenge.addTask", card, name: "Door" });
    const task = world.get(card).tasks[0].id;
    world.do(ann, { type: "challenge.roll", card, task, actor: ann.character, traits: traits("Ann") }, -4);
    world.set(itemRef(ben.character, traits("Ben")[0]), { rating: 1 });
    world.do(ben, { type: "challenge.help", card, task, actor: ben.character });
    world.do(ann, { type: "challenge.choose", card, task, choice: "seriousCost" });
    world.do(gm, { type: "challenge.resolve", card, revision: revisionOf(world, world.get(card)) });
  }),

  script("fourfold", {}, ({ world, gm, ann, encounter, check }) => {
    const won = world.do(ann, check("Ann"), 1);
    world.do(ann, world.resolution(won));
    world.do(gm, { type: "check.reopen", card: won, side: world.get(won).targets[0].side });
    const card = world.do(gm, { type: "surprise.begin", encounter, side: "npcs" });
    for (const group of [true, false]) world.do(gm, { type: "surprise.group", card, party: "ambush", group });
    world.do(gm, { type: "surprise.roll", card, sides: world.get(card).sides.map(({ id }) => id) });
    world.do(gm, { type: "surprise.prepared", card, prepared: false });
    world.do(gm, { type: "surprise.resolve", card, surprised: false });
  }),

  script("fourfold", {}, ({ world, gm, ann, encounter, start, take, end, at, combatant }) => {
    world.do(gm, { type: "initiative.checkAll", encounter, npcsOnly: true });
    start({ Ann: 4 });
    take("Ann");
    end();
    world.do(gm, { type: "turn.back", ...at() });
    world.do(gm, { type: "round.next", ...at() });
    world.do(gm, { type: "round.back", ...at() });
    world.do(gm, { type: "circumstance.set", combatant: combatant("Ann").ref, circumstance: 2 });
    world.do(ann, { type: "circumstance.turnTables", combatant: combatant("Ann").ref });
  }),

  script("allAtOnce", {}, ({ world, gm, start, fight }) => {
    start();
    const [card] = world.openCards();
    const members = fight().members.map(({ id }) => id);
    world.do(gm, { type: "exchange.declare", card, members, action: "attack", spread: true });
    world.do(gm, { type: "exchange.roll", card, sides: members });
    world.do(gm, { type: "exchange.apply", card, revision: revisionOf(world, world.get(card)) });
    world.do(gm, { type: "exchange.undo", card });
  }),
];
