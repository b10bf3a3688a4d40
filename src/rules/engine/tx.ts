import {
  ask,
  changedFields,
  copyOf,
  type DiceSpec,
  mapDefined,
  parentOf,
  type Ref,
  refuse,
  RULEBOOK,
  type Say,
  type Words,
} from "../base/index.ts";
import type { Entity, EntityType } from "./entities.ts";
import type { LedgerLine } from "./record.ts";
import type { User, World } from "./world.ts";

/** What a command gets besides the world. */
export interface Context {
  /** The command's id: 16 letters and digits. */
  id: string;
  user: User;
  say: Say;
  /** Gives the faces of the next roll. `secret` rolls must not be shown to the table. */
  roll: (spec: DiceSpec, secret: boolean) => number[];
  /** The questions that the user has said yes to. */
  confirmed?: Pick<readonly string[], "includes">;
}

/** One entity created (no `before`), deleted (no `after`) or updated (in `fields`). */
export interface Change {
  ref: Ref;
  before: Entity | undefined;
  after: Entity | undefined;
  fields: string[];
}

const isLike = <E extends Entity>(draft: Entity | null | undefined, model: E): draft is E => draft?.type === model.type;

/** The world as a running command sees it: reads fall through, and writes collect until the command ends. */
export class Tx implements World {
  readonly context: Context;
  /** Why points moved. */
  readonly ledger: LedgerLine[] = [];
  /** Ids of the commands that this one takes back. */
  readonly undoes: string[] = [];
  /** What the command builds on: for each ref some fields, or "" for all. */
  readonly reads = new Map<Ref, Set<string>>();
  /** Changes that Foundry made itself just before, which an undo of this command takes back too. */
  readonly adopted: Change[] = [];
  readonly #base: World;
  /** What has been deleted is null. */
  readonly #drafts = new Map<Ref, Entity | null>();
  /** The types of all drafts but the cards. */
  readonly #types = new Set<EntityType>();
  readonly #cards = new Set<Ref>();
  /** The children of each parent that has a draft among them. */
  readonly #families = new Map<Ref, readonly Entity[]>();
  /** The parents whose lists lack a draft, or still have a deleted child. */
  readonly #stale = new Set<Ref>();
  #made = 0;

  constructor(base: World, context: Context) {
    this.#base = base;
    this.context = context;
  }

  get rules(): World["rules"] {
    const draft = this.#types.has("rulebook") ? this.#drafts.get(RULEBOOK) : undefined;
    return draft?.type === "rulebook" ? draft.rules : this.#base.rules;
  }

  get user(): User {
    return this.context.user;
  }

  get say(): Say {
    return this.context.say;
  }

  get(ref: Ref): Entity | undefined {
    const draft = this.#drafts.get(ref);
    return draft === undefined ? this.#base.get(ref) : (draft ?? undefined);
  }

  children(ref: Ref): readonly Entity[] {
    const listed = this.#families.get(ref) ?? this.#base.children(ref);
    if (!this.#stale.delete(ref)) return listed;
    const family = mapDefined(listed, (child) => (this.#drafts.has(child.ref) ? this.get(child.ref) : child));
    this.#families.set(ref, family);
    return family;
  }

  openCards(...types: string[]): readonly Ref[] {
    const stored = this.#base.openCards(...types);
    if (this.#cards.size === 0) return stored;
    return [...new Set([...stored, ...this.#cards])].filter((ref) => {
      const entity = this.#drafts.get(ref);
      return !this.#drafts.has(ref) || (entity && "open" in entity && entity.open && !entity.parked);
    });
  }

  still(types?: readonly EntityType[]): World | undefined {
    const differs = (type: EntityType): boolean => this.#types.has(type);
    const same = types ? !types.some(differs) && !differs("rulebook") : this.#types.size === 0;
    return same ? this.#base.still?.(types) : undefined;
  }

  owns: World["owns"] = (user, ref) => this.#base.owns(user, ref);
  users: World["users"] = () => this.#base.users();
  party: World["party"] = () => this.#base.party();
  playersNpcs: World["playersNpcs"] = () => this.#base.playersNpcs();
  encounters: World["encounters"] = () => this.#base.encounters();
  activeEncounter: World["activeEncounter"] = () => this.#base.activeEncounter();
  log: World["log"] = () => this.#base.log();
  tokens: World["tokens"] = (actor) => this.#base.tokens(actor);
  regions: World["regions"] = (token) => this.#base.regions(token);
  spotIn: World["spotIn"] = (token, region) => this.#base.spotIn(token, region);
  distance: World["distance"] = (token, other) => this.#base.distance(token, other);

  relyOn(ref: Ref, ...fields: string[]): void {
    if (!ref) return;
    let known = this.reads.get(ref);
    if (!known) this.reads.set(ref, (known = new Set()));
    if (fields.length === 0) known.add("");
    for (const field of fields) known.add(field);
  }

  /** Asks the user whether to go on. `key` is under `FOURFOLD.Refusal`. */
  confirm(key: string, data: Words = {}, basis: unknown = ""): void {
    ask(this.context.confirmed ?? [], { key, data }, basis);
  }

  /** Returns the entity's draft, to be changed in place. The object passed in may now be out of date. */
  edit<E extends Entity>(entity: E): E {
    if (!this.#drafts.has(entity.ref)) this.#replace(entity, copyOf(entity));
    const draft = this.#drafts.get(entity.ref);
    return isLike(draft, entity) ? draft : refuse("gone");
  }

  create<E extends Entity>(entity: E): E {
    if (this.get(entity.ref)) refuse("changed");
    const draft = copyOf(entity);
    const parent = parentOf(entity.ref);
    if (parent) this.#families.set(parent, [...this.children(parent), draft]);
    this.#draft(entity, draft);
    return draft;
  }

  remove(entity: Entity): void {
    for (const child of this.children(entity.ref)) this.remove(child);
    this.#replace(entity, null);
  }

  /** A fresh id. It derives from the command's, so the same command always makes the same ids. */
  newId(): string {
    return this.context.id.slice(0, 13) + (this.#made++).toString(36).padStart(3, "0");
  }

  changes(): Change[] {
    const changes: Change[] = [];
    for (const [ref, draft] of this.#drafts) {
      const before = this.#base.get(ref);
      const fields = draft ? changedFields(before, draft) : [];
      if (draft ? fields.length > 0 : before) changes.push({ ref, before, after: draft ?? undefined, fields });
    }
    return changes;
  }

  #replace(entity: Entity, draft: Entity | null): void {
    const parent = parentOf(entity.ref);
    if (parent) this.#stale.add(parent);
    this.#draft(entity, draft);
  }

  #draft(entity: Entity, draft: Entity | null): void {
    if ("summary" in entity) this.#cards.add(entity.ref);
    else this.#types.add(entity.type);
    this.#drafts.set(entity.ref, draft);
  }
}
