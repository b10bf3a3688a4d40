import { itemRef, mapDefined, parentOf, type Ref, type Say } from "../base/index.ts";
import {
  type Card,
  childrenOf,
  type Entity,
  type LogRecord,
  remembered,
  type Tx,
  type User,
  type World,
} from "../engine/index.ts";
import {
  aspectsOn,
  type Encounter,
  type Fight,
  fightOf,
  findPerson,
  type Growth,
  isLockedAway,
  isParked,
  kindOfCard,
  type Member,
  orderOf,
  sceneInPlay,
  type Sight,
  telling,
} from "../model/index.ts";
import { guiseOf, type Hiding, hidingOf, isHiddenTrack } from "./hiding.ts";
import { teamOf } from "./holders.ts";
import { encounterInPlay } from "./in-play.ts";
import { veilCountdowns, veilOpposition } from "./opposition.ts";
import { redactCard, redactLine, seesCard } from "./redact.ts";
import { retellEach, retellEntity, retellLine } from "./retelling.ts";

/** A reader with no character and no part in anything, for what is stored where all can read it. */
export const EVERYONE: User = { id: "", name: "", gm: false, character: "" };

/** The world as one user may know it. Like a snapshot it reads lazily and remembers, so use it only until something changes. */
export class Seen implements World, Sight {
  readonly truth: World;
  readonly user: User;
  readonly say: Say;
  readonly #opened: readonly Ref[];
  readonly #entities = new Map<Ref, Entity | undefined>();
  readonly #children = new Map<Ref, Entity[]>();
  readonly #families = new Map<readonly Entity[], readonly Entity[]>();
  #known: Hiding | undefined;

  #encounters: Ref[] | undefined;
  #open: Ref[] | undefined;
  #log: LogRecord[] | undefined;

  constructor(truth: World, user: User, say: Say, opened: readonly Ref[]) {
    this.truth = truth;
    this.user = user;
    this.say = say;
    this.#opened = opened;
  }

  get rules(): World["rules"] {
    return this.truth.rules;
  }

  get #hiding(): Hiding {
    return (this.#known ??= hidingOf(this.truth));
  }

  hides = (ref: Ref): boolean => {
    const { truth, user } = this;
    const entity = ref ? truth.get(ref) : undefined;
    if (entity && "summary" in entity) {
      if (!seesCard(user, entity) || (entity.parked && !user.gm)) return true;
      // What was settled in a fight before it was parked stays on the record.
      const owner = kindOfCard(entity).belongsTo?.(entity) ?? "";
      return this.hides(owner) && !isParked(truth, owner);
    }
    if (!entity || user.gm) return false;
    switch (entity.type) {
      case "character":
      case "npc":
        return !!this.#hiding(ref) && !this.#opened.includes(ref) && !truth.owns(user, ref);
      case "beat":
        return entity.hidden || entity.struck;
      case "spotlight":
        return true;
      case "token":
        return entity.hidden && !truth.owns(user, entity.actor);
      case "situation":
        return sceneInPlay(truth)?.ref !== ref;
      case "encounter":
        return !encounterInPlay(truth, ref);
      case "combatant":
        return this.hides(parentOf(ref)) || (!!this.#hiding(entity.actor) && !truth.owns(user, entity.actor));
      default:
        if (isLockedAway(truth, entity) && !truth.owns(user, parentOf(ref))) return true;
        return (entity.type === "aspect" && entity.hidden) || isHiddenTrack(truth, entity) || this.hides(parentOf(ref));
    }
  };

  get(ref: Ref): Entity | undefined {
    if (!this.#entities.has(ref)) {
      const entity = this.hides(ref) ? undefined : this.truth.get(ref);
      this.#entities.set(
        ref,
        entity &&
          ("summary" in entity ? this.read(entity) : retellEntity(this, this.user.gm ? entity : this.#veil(entity))),
      );
    }
    return this.#entities.get(ref);
  }

  /** What this user would read of a card, if it were shown to them. */
  read(card: Card): Card | undefined {
    return redactCard(this, this.#hiding, card);
  }

  children(ref: Ref): readonly Entity[] {
    if (this.user.gm) return this.#retold(this.truth.children(ref));
    const known = this.#children.get(ref) ?? mapDefined(this.truth.children(ref), (child) => this.get(child.ref));
    this.#children.set(ref, known);
    return known;
  }

  #retold(children: readonly Entity[]): readonly Entity[] {
    const known = this.#families.get(children) ?? retellEach(children, (child) => retellEntity(this, child));
    this.#families.set(children, known);
    return known;
  }

  log(): readonly LogRecord[] {
    this.#log ??= this.truth
      .log()
      .map((record) =>
        record.ledger.length > 0
          ? { ...record, ledger: record.ledger.flatMap((line) => redactLine(this, retellLine(this, line))) }
          : record,
      );
    return this.#log;
  }

  #shown = (refs: readonly Ref[]): Ref[] => refs.filter((ref) => !this.hides(ref));
  party: World["party"] = () => this.#shown(this.truth.party());
  playersNpcs: World["playersNpcs"] = () => this.#shown(this.truth.playersNpcs());
  openCards: World["openCards"] = (...types) =>
    types.length > 0
      ? this.#shown(this.truth.openCards(...types))
      : (this.#open ??= this.#shown(this.truth.openCards()));
  encounters: World["encounters"] = () =>
    (this.#encounters ??= this.#shown(this.truth.encounters()).filter((ref) => !isParked(this.truth, ref)));
  tokens: World["tokens"] = (actor) => this.#shown(this.truth.tokens(actor));
  activeEncounter: World["activeEncounter"] = () =>
    this.encounters().find((ref) => !this.user.gm || ref === this.truth.activeEncounter()) ?? "";
  still = (): World => this;
  owns: World["owns"] = (user, ref) => this.truth.owns(user, ref);
  users: World["users"] = () => this.truth.users();
  regions: World["regions"] = (token) => this.truth.regions(token);
  spotIn: World["spotIn"] = (...args) => this.truth.spotIn(...args);
  distance: World["distance"] = (token, other) => this.truth.distance(token, other);

  /** What a player reads of something that they know of. */
  #veil(entity: Entity): Entity {
    const { truth, user } = this;
    switch (entity.type) {
      case "character":
      case "npc": {
        const plain = this.#opened.includes(entity.ref) || truth.owns(user, entity.ref);
        const shown = ({ item }: Growth): boolean => !item || !this.hides(itemRef(entity.ref, item));
        const known =
          entity.type === "npc"
            ? { ...entity, ...veilOpposition(this, entity) }
            : { ...entity, history: entity.history.filter(shown), edits: entity.edits.filter(shown) };
        return { ...known, ...(!plain && guiseOf(truth, entity)), gmNotes: "", arrears: [] };
      }
      case "aspect":
        return {
          ...entity,
          sort: 0,
          gmNote: "",
          invokes: entity.invokes.map((holder) => (this.hides(holder) ? teamOf(truth, holder) : holder)),
        };
      case "beat": {
        const told = entity.veiled ?? entity.told;
        // What the GM has reworded is gone for the players, apart from who was in a scene.
        return {
          ...entity,
          sort: 0,
          veiled: null,
          told: entity.text
            ? telling(told.kind, { aside: told.kind === "scene" ? told.aside : "", name: entity.text })
            : told,
        };
      }
      case "campaign":
        return {
          ...entity,
          ideas: entity.ideas.map((idea) => ({ ...idea, made: "" })),
          kept: [],
          parked: [],
          visitors: [],
          hiddenTracks: [],
          countdowns: veilCountdowns(this, entity),
        };
      case "situation": {
        // A card with nothing to see on it would give itself away by its name.
        const used = new Set(aspectsOn(this, entity.ref).map(({ slot }) => slot));
        const cards = entity.cards.filter(({ id, zone }) => zone || used.has(id));
        const cast = entity.cast.filter(({ actor }) => !this.hides(actor));
        const pins = entity.pins.filter(({ item, on }) => this.get(item) && !this.hides(on));
        return {
          ...entity,
          cards,
          cast,
          pins,
          countdowns: veilCountdowns(this, entity),
          keep: [],
          hiddenTracks: [],
          notes: "",
          hadAspect: false,
          folder: "",
        };
      }
      case "combatant": {
        const person = entity.token ? undefined : findPerson(this, entity.actor);
        return {
          ...entity,
          name: person && person.name !== findPerson(truth, entity.actor)?.name ? person.name : entity.name,
        };
      }
      case "encounter":
        return childrenOf(truth, entity.ref, "combatant").some(({ actor }) => this.#hiding(actor))
          ? this.#veilTurns(fightOf(truth, entity.ref))
          : entity;
      default:
        return entity;
    }
  }

  /** The ids of the unseen stay, since commands carry the point that a fight has reached. */
  #veilTurns(fight: Fight): Encounter {
    const unseen = (member: Member): boolean => this.hides(member.combatant.ref);
    const order = orderOf(fight).redact?.(fight, unseen);
    return { ...fight.encounter, ...order, gmIsUp: waitsForUnseen(fight, unseen) || !!order?.gmIsUp };
  }
}

const projections = remembered([], () => new Map<string, Seen>());

/** Whether someone unseen has the turn, or only the unseen are left to act. */
export function waitsForUnseen(fight: Fight, unseen: (member: Member) => boolean): boolean {
  const waiting = fight.members.filter((member) => member.waiting);
  if (!fight.running || orderOf(fight).together) return false;
  return (!!fight.current && unseen(fight.current)) || (waiting.length > 0 && waiting.every(unseen));
}

/**
 * The one projection that every view, summary, ledger line and hook reads. What is hidden is absent, and cards come
 * redacted. `opened` are actors whose sheets Foundry lets this user read. Never decide on it: an edit would store a redaction.
 */
export function seenBy(world: World, user: User, say: Say, opened: readonly Ref[] = []): Seen {
  // A projection reads cards too, so it is kept only for a world that is itself still.
  const known = world.still?.() === world ? projections(world) : undefined;
  const key = [user.id, ...opened].join();
  const seen = known?.get(key) ?? new Seen(world, user, say, opened);
  known?.set(key, seen);
  return seen;
}

/** What the giver of a running command knows of all but the cards. */
export const seenByGiver = (tx: Tx): Seen => seenBy(tx.still() ?? tx, tx.user, tx.say);
