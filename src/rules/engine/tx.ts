import {
  ask,
  copyOf,
  type DiceSpec,
  kindOf,
  parentOf,
  type Ref,
  refuse,
  RULEBOOK,
  same,
  type Say,
  type Words,
} from "../base/index.ts";
import type { Entity } from "./entities.ts";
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

const isLike = <E extends Entity>(draft: Entity | undefined, model: E): draft is E => draft?.type === model.type;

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
  readonly #drafts = new Map<Ref, Entity | undefined>();
  /** The children of each parent that has a draft among them. */
  readonly #families = new Map<Ref, readonly Entity[]>();
  readonly #cards = new Set<Ref>();
  #made = 0;

  constructor(base: World, context: Context) {
    this.#base = base;
    this.context = context;
  }

  get rules(): World["rules"] {
    const draft = this.#drafts.get(RULEBOOK);
    return draft?.type === "rulebook" ? draft.rules : this.#base.rules;
  }

  get user(): User {
    return this.context.user;
  }

  get say(): Say {
    return this.context.say;
  }

  get(ref: Ref): Entity | undefined {
    return this.#drafts.has(ref) ? this.#drafts.get(ref) : this.#base.get(ref);
  }

  children(ref: Ref): readonly Entity[] {
    return this.#families.get(ref) ?? this.#base.children(ref);
  }

  openCards(...types: string[]): readonly Ref[] {
    return [...new Set([...this.#base.openCards(...types), ...this.#cards])].filter((ref) => {
      const entity = this.#drafts.get(ref);
      return !this.#drafts.has(ref) || (entity && "open" in entity && entity.open && !entity.parked);
    });
  }

  still(): World | undefined {
    return this.#cards.size === this.#drafts.size ? this.#base.still?.() : undefined;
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
    const known = this.reads.get(ref) ?? new Set();
    for (const field of fields.length > 0 ? fields : [""]) known.add(field);
    this.reads.set(ref, known);
  }

  /** Asks the user whether to go on. `key` is under `FOURFOLD.Refusal`. */
  confirm(key: string, data: Words = {}, basis: unknown = ""): void {
    ask(this.context.confirmed ?? [], { key, data }, basis);
  }

  /** Returns the entity's draft, to be changed in place. The object passed in may now be out of date. */
  edit<E extends Entity>(entity: E): E {
    if (!this.#drafts.has(entity.ref)) this.#draft(entity.ref, copyOf(entity));
    const draft = this.#drafts.get(entity.ref);
    return isLike(draft, entity) ? draft : refuse("gone");
  }

  create<E extends Entity>(entity: E): E {
    if (this.get(entity.ref)) refuse("changed");
    const draft = copyOf(entity);
    this.#draft(entity.ref, draft);
    return draft;
  }

  remove(entity: Entity): void {
    for (const child of this.children(entity.ref)) this.remove(child);
    this.#draft(entity.ref, undefined);
  }

  /** A fresh id. It derives from the command's, so the same command always makes the same ids. */
  newId(): string {
    return this.context.id.slice(0, 13) + (this.#made++).toString(36).padStart(3, "0");
  }

  changes(): Change[] {
    return [...this.#drafts].flatMap(([ref, after]) => {
      const before = this.#base.get(ref);
      const fields = Object.keys(after ?? {}).filter(
        (field) => !before || !after || !same(Reflect.get(before, field), Reflect.get(after, field)),
      );
      return fields.length > 0 || (before && !after) ? [{ ref, before, after, fields }] : [];
    });
  }

  #draft(ref: Ref, entity: Entity | undefined): void {
    const parent = parentOf(ref);
    if (parent) {
      const family = this.children(parent);
      const place = family.findIndex((child) => child.ref === ref);
      this.#families.set(parent, family.toSpliced(place < 0 ? family.length : place, 1, ...(entity ? [entity] : [])));
    }
    if (kindOf(ref) === "ChatMessage") this.#cards.add(ref);
    this.#drafts.set(ref, entity);
  }
}
