import { hitChoices } from "../actions/index.ts";
import { CAMPAIGN, eachDie, idOf } from "../base/index.ts";
import { choicesFor } from "../cards/check/resolve.ts";
import { rehearse } from "../decide.ts";
import { commands, undoable } from "../engine/index.ts";
import { allChoices, findPerson, OBSTACLE_KINDS, sceneInPlay } from "../model/index.ts";
import { stuntEffects } from "../people/stunts/effect.ts";
import { planOf } from "../play/countdown-triggers.ts";
import { revisionOf } from "../rolls/index.ts";
import { say, TestWorld } from "../testing.ts";
import { momentOf } from "../turns/turn-commands.ts";

export const TYPES = commands.keys();

/** The type of card that a subject's commands act on, where that is not the subject's own name. */
const CARDS = { conflict: "check", aftermath: "check" };

/** The fields that name a person, and those that are named after the type of entity that they take. */
const PERSON_FIELDS = new Set(["actors", "who", "opponent", "opponents", "guards", "block", "form"]);
const TYPE_FIELDS = new Set(["beat", "stunt", "track", "trait", "combatant", "encounter"]);

/** Commands that move play on. */
const ONWARD = TYPES.filter((type) =>
  /\.(roll|defend|resolve|declare|reveal|apply|take)$|^encounter\.start/.test(type),
);

/** A world that plays itself: it makes up commands from their schemas and from what is on the table. */
export class Fuzzer {
  readonly world;
  readonly players;
  #state;

  constructor(preset, seed, changes = {}) {
    this.#state = seed;
    const world = (this.world = new TestWorld(preset, changes));
    // Only a change of rules gives the campaign its clock and the party's tracks.
    const { rules } = world;
    if (rules.doomClock > 0) {
      world.rules = { ...rules, doomClock: 0 };
      world.adopt(rules).records = [];
    }
    this.players = [world.player("Ann"), world.player("Ben")];
    world.beginStory();
    this.restock();
  }

  random = () => (this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
  pick = (list) => list[Math.floor(this.random() * list.length)];
  all = (...types) => [...this.world.entities.values()].filter(({ type }) => types.includes(type));

  /** Makes again what only sheets and Foundry's own controls make. */
  restock() {
    const { world } = this;
    while (this.all("npc").length < 2) world.npc("Thug", { members: this.pick([1, 3]) });
    for (const { ref } of this.all("character", "npc")) {
      const has = (type) => world.children(ref).some((item) => item.type === type);
      if (!has("aspect")) world.aspect(ref, "Quick to Anger");
      if (!has("stunt")) {
        world.stunt(ref, { effect: "bonus", cost: this.pick([0, 1]), per: "scene" });
        const effect = this.pick(stuntEffects.keys().filter((key) => !stuntEffects.need(key).swaps));
        const trigger = this.pick(stuntEffects.need(effect).triggers);
        world.stunt(ref, { effect, trigger, cost: this.pick([0, 1]), ...(trigger === "use" && { on: "self" }) });
      }
      if (!world.children(ref).some(({ kind }) => ["wealth", "pool", "condition", "lasting"].includes(kind)))
        world.item(ref, "track", {
          kind: this.pick(["wealth", "pool", "condition", "lasting"]),
          times: 2,
          spend: true,
          clears: this.pick(["usual", "scene"]),
        });
      if (!has("extra")) world.item(ref, "extra", { weapon: 1, shots: 2, fired: 1, inHand: true });
    }
    const people = this.all("character", "npc").map(({ ref }) => ref);
    if (!world.activeEncounter()) world.encounter(people.slice(0, 4));
  }

  /** Deletes something without a command, as Foundry's own controls can. */
  deleteOne() {
    const { world } = this;
    const things = this.pick([
      world.openCards().map(world.get),
      this.all("aspect"),
      this.all("stunt", "extra", "track"),
      this.all("npc", "situation", "character"),
      this.all("combatant", "encounter"),
    ]);
    const gone = this.pick(things);
    if (!gone) return;
    world.delete(gone.ref);
    const player = this.players.find(({ character }) => character === gone.ref);
    if (player) player.character = world.person("character", player.id);
  }

  /** A command of this type that works for one of `users` now, if a few tries find one. */
  working(type, users) {
    const snapshot = this.world.snapshot();
    for (let tries = 0; tries < 12; tries++) {
      const user = this.pick(users);
      const invented = this.invent(type);
      const first = rehearse(snapshot, user, invented, say);
      const command = first.refusal?.ask ? this.world.agreed(user, invented) : invented;
      const { refusal, rolls } = command === invented ? first : rehearse(snapshot, user, command, say);
      if (refusal) say(`Refusal.${refusal.key}`, refusal.data);
      else
        return {
          user,
          command,
          dice: rolls.map((spec) => eachDie(spec).map(({ worth }) => this.pick([...worth.keys()]))),
        };
    }
    return undefined;
  }

  /** Plays `steps` commands. `around` is given each one with the function that gives it, and must call that. */
  play(steps, around) {
    const { world } = this;
    for (let step = 0; step < steps; step++) {
      if (this.random() < 0.02) this.deleteOne();
      if (step % 20 === 0) this.restock();
      const type = this.nextType();
      const found = this.working(type, [world.gm, ...this.players]);
      if (found) around(found, () => world.try(found.user, found.command, ...found.dice));
    }
  }

  /** Mostly a command for a card that is open, and seldom one that calls play off. */
  nextType() {
    if (this.random() < 0.2) return this.pick(ONWARD);
    const subject = this.world.get(this.pick(this.world.openCards()))?.type;
    const fitting = TYPES.filter((type) => type.startsWith(`${subject}.`) || /^(roll|hit)\./.test(type));
    const type = this.pick(subject && this.random() < 0.5 ? fitting : TYPES);
    return /cancel|scene\.(end|play|park|cut)|remove|takenOut|concede/i.test(type) && this.random() < 0.6
      ? this.nextType()
      : type;
  }

  invent(type) {
    const { world, pick, all } = this;
    const subject = CARDS[type.split(".")[0]] ?? type.split(".")[0];
    const cards = [...world.entities.values()].filter((entity) => "summary" in entity);
    const closed = /reopen|^aftermath|bargain\.offer|roll\.name|exchange\.undo/.test(type);
    const candidates = closed ? cards.slice(-12) : cards.filter(({ open }) => open);
    const card = pick(candidates.filter((each) => each.type === subject)) ?? pick(candidates);
    const command = { type };
    const refs = (...types) => all(...types).map(({ ref }) => ref);
    const ids = (list = []) => list.map(({ id }) => id);
    const people = () => refs("character", "npc");
    const encounter = world.get(world.activeEncounter());
    const scene = sceneInPlay(world);
    const sides = () => ids(card?.sides);
    const side = () => card?.sides?.find(({ id }) => id === command.side);
    const target = () => card?.targets?.find((each) => each.side === command.side);
    const parts = () => ids(card?.declarations?.flatMap((each) => each.parts));
    const members = () => refs("combatant").map(idOf);
    const zones = () => ids(scene?.cards);
    const ends = () => ({ exchange: [...parts(), ...sides()], zone: zones() })[subject] ?? [...people(), "pcs"];
    const hit = () => card?.hits?.find(({ id }) => id === command.hit);
    const pools = {
      card: () => (subject === "scene" ? [...zones(), ...ids(world.get(CAMPAIGN).kept)] : [card?.ref]),
      check: () => [card?.ref],
      side: () => (card?.sides && !/^(roster|surprise)/.test(type) ? sides() : ["pcs", "npcs"]),
      sides,
      targets: members,
      members,
      entry: () => ids(card?.entries),
      task: () => ids(card?.tasks),
      contender: () => ids(card?.contenders),
      part: parts,
      hit: () => ids(card?.hits),
      way: () => (hit() ? ids(hitChoices(world, card, hit(), say)) : []),
      choice: () => (target() ? ids(choicesFor(world, card, target(), say)) : ["fail", "succeed", "minorCost"]),
      revision: () =>
        card?.sides && (card.type !== "check" || target()) ? [revisionOf(world, card, command.side)] : [],
      moment: () => [encounter && momentOf(encounter)],
      id: () => (type === "undo" ? ids(undoable(world).slice(0, 5)) : ids(encounter?.sides)),
      aspect: () => (type === "roll.name" ? card?.effects?.map(({ aspect }) => aspect) : refs("aspect")) ?? [],
      from: ends,
      to: () => (/^(aspect\.(add|move)|countdown)/.test(type) ? ["", ...refs("character", "npc", "campaign")] : ends()),
      zone: zones,
      slot: () =>
        subject === "pc"
          ? ["highConcept", "aspect3"]
          : [...zones(), ...world.children(command.to).map(({ ref }) => idOf(ref))],
      situation: () => [scene?.ref ?? "", pick(refs("situation"))],
      staying: () => world.party(),
      group: () =>
        [...world.rules.groups.list, ...all("character").flatMap(({ groups }) => groups)].map(({ key }) => key),
      thing: () => world.rules.things.map(({ key }) => key),
      rated: () => [""],
      replaces: () => ["", pick(refs("stunt"))],
      idea: () => ids(world.get(CAMPAIGN).ideas),
      of: () => refs("character", "npc", "aspect"),
      purse: () => refs("character", "campaign"),
      gear: () => refs("extra"),
      weapon: () => ["", pick(refs("extra"))],
      item: () => refs("aspect", "stunt", "extra", "track"),
      other: () => refs(subject === "move" ? "combatant" : "trait"),
      by: () => card?.blocks?.map(({ by }) => by) ?? [],
      what: () => ["aim", "quip", "supplemental"],
      key: () => world.rules.milestones.map(({ key }) => key),
      kind: () => ["", "boss", "filler", ...OBSTACLE_KINDS],
      trigger: () => ids(planOf(world, command.track)?.triggers),
      role: () => world.rules.npcs.map(({ key }) => key),
      map: () => ["Scene.map"],
      region: () => [""],
      left: () => ["Scene.map.Region.yard"],
      entered: () => ["Scene.map.Region.hall"],
      actor: () => (type === "check.start" ? [...people(), ""] : people()),

      after: () => refs("beat", "chapter"),
    };
    const poolOf = (key) => (PERSON_FIELDS.has(key) ? people : TYPE_FIELDS.has(key) ? () => refs(key) : pools[key]);
    const valueFor = (key, schema) => {
      if (schema.type === "optional") return this.random() < 0.5 ? undefined : valueFor(key, schema.wrapped);
      if (schema.type === "nullable") return this.random() < 0.3 ? null : valueFor(key, schema.wrapped);
      if (schema.type === "object") return undefined;
      if (schema.type === "picklist") return pick(schema.options);
      if (schema.type === "boolean") return this.random() < 0.5;
      if (schema.type === "number") return pick([-2, 0, 1, 1, 2, 3, 8]);
      if (key === "sides" && this.random() < 0.5) return sides();
      if (schema.type === "array") return Array.from({ length: pick([1, 1, 2]) }, () => valueFor(key, schema.item));
      return poolOf(key) ? (pick(poolOf(key)()) ?? "") : "Some words";
    };
    const traits = () => {
      const person = findPerson(world, command.actor ?? side()?.who ?? world.get(command.combatant)?.actor ?? "");
      return person && pick(allChoices(world, person))?.ids;
    };
    for (const [key, schema] of Object.entries(commands.need(type).schema.entries)) {
      const value = key === "traits" ? traits() : valueFor(key, schema);
      if (value !== undefined) command[key] = value;
    }
    return command;
  }
}
