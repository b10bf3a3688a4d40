import { readdirSync, readFileSync } from "node:fs";
import { readLexicon } from "../../scripts/build/lang.ts";
import { ROOT } from "../../scripts/paths.ts";
import {
  actorRef,
  blankFaces,
  copyOf,
  fingerprint,
  idOf,
  itemRef,
  learnLexicon,
  LIMITS,
  memoised,
  parentOf,
  placeholdersIn,
  readSentence,
  RULEBOOK,
  speaker,
} from "./base/index.ts";
import { choicesFor } from "./cards/check/resolve.ts";
import { decide, rehearse } from "./decide.ts";
import { isPlayable, undoable } from "./engine/index.ts";
import "./install.ts";
import { newChapter, nextSort, STORY } from "./model/index.ts";
import { blankCampaign, newEncounter } from "./model/testing.ts";
import { PRESETS } from "./options/index.ts";
import { rowFor } from "./people/stunts/effect.ts";
import { blankItem, blankPerson } from "./people/testing.ts";
import { withArrears } from "./play/arrears.ts";
import { revisionOf } from "./rolls/index.ts";

const LANG = new URL("../../lang/en/", import.meta.url);
const flatten = (value, prefix) =>
  typeof value === "string"
    ? [[prefix, value]]
    : Object.entries(value).flatMap(([key, inner]) => flatten(inner, prefix ? `${prefix}.${key}` : key));

/** Every English string, by its full key. */
export const STRINGS = new Map<string, string>(
  readdirSync(LANG).flatMap((file) => flatten(JSON.parse(readFileSync(new URL(file, LANG), "utf8")), "")),
);

learnLexicon(readLexicon(ROOT));

const english = speaker("en", (key) => STRINGS.get(`FOURFOLD.${key}`));
const gaps = new Map();

/** The real one, but a missing string or placeholder fails the test. */
export function say(key, data = {}) {
  if (!gaps.has(key)) {
    const text = STRINGS.get(`FOURFOLD.${key}`);
    if (text === undefined) throw new Error(`No string for ${key}`);
    gaps.set(key, placeholdersIn(readSentence(text)));
  }
  for (const name of gaps.get(key)) if (!(name in data)) throw new Error(`No ${name} for ${key}`);
  return english(key, data);
}

function freeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** Four Fate faces (or more, for Advantage) that add up to `value`. */
export const faces = (value, count = 4) =>
  Array.from({ length: count }, (_, die) => (die < Math.abs(value) ? Math.sign(value) : 0));

/** A world in memory, for testing the rules. Its entities are frozen, so a rule that changes what it read fails. */
export class TestWorld {
  rules;
  readonly gm = { id: "gm", name: "GM", gm: true, character: "" };
  readonly entities = new Map();
  records = [];
  /** The language that commands are decided in. */
  writer = say;
  /** The ids of the players who own each NPC. */
  owners = new Map();
  /** Metres between tokens, by their refs joined with a space, and the Regions of each token. */
  readonly distances = new Map();
  readonly tokenRegions = new Map();
  /** The one place in each Region. */
  readonly regionSpots = new Map();
  readonly #children = new Map();
  readonly #users = [this.gm];
  #count = 0;

  constructor(preset = "fourfold", changes = {}) {
    this.rules = { ...PRESETS[preset], ...changes };
    this.put(blankCampaign());
  }

  get = (ref) =>
    ref === RULEBOOK ? { type: "rulebook", ref, rules: this.rules, chosen: true } : this.entities.get(ref);
  children = (ref) =>
    [...(this.#children.get(ref) ?? [])].map(this.get).toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
  owns = (user, ref) =>
    user.gm || user.character === ref || this.get(ref)?.player === user.id || !!this.owners.get(ref)?.includes(user.id);
  playersNpcs = () => [...this.owners.keys()].filter(this.get);
  users = () => this.#users;
  party = () => this.#users.map(({ character }) => character).filter(this.get);
  openCards = () => this.#top("ChatMessage.").filter((ref) => isPlayable(this.get(ref)));
  encounters = () => this.#top("Combat.");
  activeEncounter = () => this.encounters().find((ref) => !this.get(ref).parked) ?? "";
  log = () => this.records;
  distance = (a, b) => this.distances.get(`${a} ${b}`) ?? this.distances.get(`${b} ${a}`);
  tokens = (actor) => [...(this.#children.get("Scene.map") ?? [])].filter((ref) => this.get(ref).actor === actor);
  regions = (token) =>
    this.tokenRegions.get(token) ??
    [...this.regionSpots].flatMap(([region, { x }]) => (this.get(token)?.x === x ? region : []));
  spotIn = (_, region) => this.regionSpots.get(region);

  #top = (kind) => [...(this.#children.get("") ?? [])].filter((ref) => ref.startsWith(kind));

  /** Ids differ in their first 13 characters, as random ones do. */
  newId = () => `${(++this.#count).toString(36).padStart(13, "0")}xyz`;

  /** This world as the store shows it to one command: still, so that the rules remember what they have worked out. */
  snapshot() {
    const { rules, get, owns, users, party, playersNpcs, openCards, encounters, activeEncounter } = this;
    const { log, distance, regions, tokens, spotIn } = this;
    const snapshot = {
      rules,
      get,
      owns,
      users,
      party,
      playersNpcs,
      openCards,
      encounters,
      activeEncounter,
      log,
      distance,
      regions,
      tokens,
      spotIn,
      children: memoised(this.children),
      still: () => snapshot,
    };
    return snapshot;
  }

  /** Another world in the same state, with the same users. */
  copy() {
    const copy = new TestWorld();
    for (const entity of this.entities.values()) copy.#store(entity);
    copy.#users.splice(0, 1, ...this.#users);
    copy.#count = this.#count;
    return Object.assign(copy, { rules: this.rules, records: this.records, owners: this.owners, gm: this.gm });
  }

  /** Writes an entity directly, as Foundry or a sheet would. */
  put(entity) {
    return this.#store(freeze(copyOf(entity)));
  }

  #store(entity) {
    const parent = parentOf(entity.ref);
    this.entities.set(entity.ref, entity);
    this.#children.set(parent, (this.#children.get(parent) ?? new Set()).add(entity.ref));
    return entity.ref;
  }

  set = (ref, fields) => this.put({ ...this.get(ref), ...fields });

  delete(ref) {
    for (const child of this.#children.get(ref) ?? []) this.delete(child);
    this.entities.delete(ref);
    this.#children.get(parentOf(ref))?.delete(ref);
  }

  item = (actor, type, fields = {}) =>
    this.put({
      ...blankItem(type),
      ref: itemRef(actor, this.newId()),
      sort: nextSort(this, actor),
      ...fields,
    });

  /** Gives an actor a stunt with these rows, each on its effect's usual trigger unless it says otherwise. */
  stunt = (actor, ...rows) => this.item(actor, "stunt", { rows: rows.map((row) => rowFor(row.effect ?? "text", row)) });

  person(type, name, fields = {}) {
    const { person, items } = blankPerson(this.rules, type, say);
    const ref = this.put({ ...person, ref: actorRef(this.newId()), name, ...fields });
    for (const item of items) this.put({ ...item, ref: itemRef(ref, this.newId()) });
    return ref;
  }

  /** Makes a character and their player, and returns the player. The character's ref is their `character`. */
  player(name, fields = {}) {
    const user = { id: name, name: `${name}'s player`, gm: false, character: this.person("character", name, fields) };
    this.#users.push(user);
    return user;
  }

  /** Changes the rules as the GM would, so that everyone is fitted to them and the campaign gets its tracks. */
  adopt(rules) {
    const actors = [...this.entities.values()]
      .filter(({ type }) => type === "character" || type === "npc")
      .map(({ ref }) => ref);
    this.do(this.gm, { type: "rules.change", rules, seen: fingerprint(this.rules), actors });
    return this;
  }

  /** Gives the world its story, as start-up does. */
  beginStory = () => this.put(newChapter("fourfoldPrologue", 0, say));

  npc = (name, fields = {}) => this.person("npc", name, fields);

  /** The ids of an actor's traits with these keys. */
  traits = (actor, ...keys) =>
    keys.map((key) => idOf(this.children(actor).find((item) => item.type === "trait" && item.key === key).ref));

  /** Makes an encounter with these actors, and returns its ref. */
  encounter(actors, fields = {}) {
    const ref = this.put({ ...newEncounter(`Combat.${this.newId()}`), ...fields });
    this.do(this.gm, { type: "roster.add", encounter: ref, actors });
    return ref;
  }

  combatant = (actor) =>
    this.encounters()
      .flatMap(this.children)
      .find((each) => each.actor === actor);

  /** Gives a command. Each roll is a list of faces or a sum, and is 0 if left out. Returns the decision. */
  try(user, command, ...rolls) {
    const snapshot = this.snapshot();
    const wanted = rehearse(snapshot, user, command, say).rolls;
    const dice = wanted.map((spec, index) =>
      Array.isArray(rolls[index])
        ? rolls[index]
        : spec.kind === "4dF"
          ? faces(rolls[index] ?? 0, blankFaces(spec).length)
          : blankFaces(spec),
    );
    const decision = decide(snapshot, { id: this.newId(), user, command, dice }, this.writer);
    if ("refusal" in decision) say(`Refusal.${decision.refusal.key}`, decision.refusal.data);
    else if (decision.changes.length > 0) this.apply(decision.changes, decision.record);
    return decision;
  }

  apply(changes, record) {
    for (const { ref, after } of changes) {
      if (ref === RULEBOOK) this.rules = after.rules;
      else if (after) this.put(after);
      else this.delete(ref);
    }
    for (const { cause } of record?.ledger ?? []) say(`Cause.${cause}`);
    if (record) this.records = [record, ...this.records].slice(0, LIMITS.log);
  }

  /** Gives a command that must work. Returns the ref of the last thing that it made, a card before anything else. */
  do(user, command, ...rolls) {
    const decision = this.try(user, this.agreed(user, command), ...rolls);
    if ("refusal" in decision) throw new Error(`${command.type} was refused: ${decision.refusal.key}`);
    const made = decision.changes.filter(({ ref, before }) => !before && !ref.startsWith(STORY)).map(({ ref }) => ref);
    return made.find((ref) => ref.startsWith("ChatMessage.")) ?? made.at(-1);
  }

  /** Like `do`, with no GM online: nothing is logged, and only what the user owns is written. */
  alone(user, command, ...rolls) {
    const decision = this.copy().try(user, command, ...rolls);
    this.newId();
    if ("refusal" in decision) throw new Error(`${command.type} was refused: ${decision.refusal.key}`);
    const written = withArrears(this, user, decision.changes);
    const isOwn = ({ ref, after }) => after?.author === user.id || this.owns(user, parentOf(ref) || ref);
    if (!written.every(isOwn)) throw new Error(`${command.type} needs the GM`);
    this.apply(written);
    return written.find(({ ref, before }) => !before && ref.startsWith("ChatMessage."))?.ref;
  }

  /** A command with a yes to every question that it asks. */
  agreed(user, command) {
    const question = rehearse(this, user, command, say).refusal;
    if (!question?.ask) return command;
    say(`Refusal.${question.key}`, question.data);
    return this.agreed(user, { ...command, confirmed: [...(command.confirmed ?? []), question.ask] });
  }

  /** The key of a command's refusal, or undefined if it worked. */
  refusal = (user, command, ...rolls) => this.try(user, command, ...rolls).refusal?.key;

  aspect = (to, text, fields = {}) => this.set(this.do(this.gm, { type: "aspect.add", to, text }), fields);

  /** The command that takes an outcome of a check's target, the usual one unless `choice` is given. */
  resolution(card, choice, { target: index = 0, text = "" } = {}) {
    const check = this.get(card);
    const target = check.targets[index];
    const choices = choicesFor(this, check, target, say);
    const { id } = choices.find((each) => choice === undefined || each.id === choice || each.label === choice);
    return {
      type: "check.resolve",
      card,
      side: target.side,
      revision: revisionOf(this, check, target.side),
      choice: id,
      text,
    };
  }

  undoLast = () => this.try(this.gm, { type: "undo", id: undoable(this)[0]?.id ?? "" });
}
