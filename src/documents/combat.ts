import * as v from "valibot";
import { entityOf, refOf, store } from "../data/store.ts";
import { Snapshot } from "../data/store/snapshot.ts";
import { confirmed, say } from "../data/words.ts";
import {
  combatantRef,
  type Encounter,
  fightOf,
  momentOf,
  type Reason,
  type Ref,
  startedEncounters,
  turnsAhead,
  turnsTaken,
} from "../rules/index.ts";
import { reference } from "./reference.ts";
import { type Answer, decline, submit } from "./submit.ts";
import { announceTurn, announceTurnChange, noteFirstTurn } from "./turn-hooks.ts";

type Step = "turn.end" | "turn.back" | "round.next" | "round.back";

/** Each combatant's place in the order of play. A field of the class would not exist yet when Foundry first sorts. */
const places = new WeakMap<object, Map<string, number>>();

/** Foundry's own controls for an encounter, each turned into a command. */
export class FourfoldCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Adds actors without tokens. An NPC who is already there is added as a copy. */
  async addActors(actors: (string | { uuid: string | null })[]): Promise<Answer> {
    const refs = v.safeParse(v.array(reference), actors);
    if (!refs.success) return decline("badOption", { name: "actors" });
    return submit({ type: "roster.add", encounter: refOf(this), actors: refs.output });
  }

  override async startCombat(): Promise<this> {
    await submit({ type: "encounter.start", encounter: refOf(this) });
    return this;
  }

  override async nextTurn(): Promise<this> {
    return this.#step("turn.end");
  }

  override async previousTurn(): Promise<this> {
    return this.#step("turn.back");
  }

  override async nextRound(): Promise<this> {
    return this.#step("round.next");
  }

  override async previousRound(): Promise<this> {
    return this.#step("round.back");
  }

  override async endCombat(): Promise<this> {
    const sure = await confirmed(say("Tracker.end"), say("Tracker.endConfirm"));
    if (sure) await submit({ type: "encounter.end", encounter: refOf(this) });
    return this;
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    for (const id of [ids].flat()) await submit({ type: "initiative.check", combatant: combatantRef(refOf(this), id) });
    return this;
  }

  override async rollAll(): Promise<this> {
    await submit({ type: "initiative.checkAll", encounter: refOf(this), npcsOnly: false });
    return this;
  }

  override async rollNPC(): Promise<this> {
    await submit({ type: "initiative.checkAll", encounter: refOf(this), npcsOnly: true });
    return this;
  }

  /** The order changes as turns are taken, where Foundry would sort only when the combatants change. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // A new encounter is prepared before it has `turns`.
    if (this.combatants.size > 0) this.setupTurns();
    noteFirstTurn(this);
  }

  override setupTurns(): ReturnType<Combat["setupTurns"]> {
    const encounter = encounterOf(this);
    // Who comes next can depend on actors, which are not to be read while the world loads.
    const ahead = encounter && game.ready ? turnsAhead(new Snapshot(this), encounter.ref) : [];
    const order = [...(encounter ? turnsTaken(encounter) : []), ...ahead];
    places.set(this, new Map(order.map((id, place) => [id, place])));
    const turns = super.setupTurns();
    const turn = turns.findIndex(({ id }) => id === encounter?.current);
    if (turn >= 0) this.turn = turn;

    return turns;
  }

  /** A command's write fires the hook that Foundry's own control would have. */
  protected override async _preUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if ("fourfold" in options) announceTurn(this, changed);
  }

  /** An encounter that is made during another starts unseen, so that it does not take the other's place for the players. */
  protected override async _preCreate(
    data: Combat.CreateData,
    options: Combat.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!("fourfold" in options) && startedEncounters(store.read()).length > 0)
      this.updateSource({ system: { hidden: true } });
  }

  /** Foundry's turn events do not run here, so this moves the turn marker and clears a token's path. */
  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    announceTurnChange(this);
    if (canvas.ready && "turn" in changed) this._updateTurnMarkers();
    const began = userId === game.userId && foundry.utils.getProperty(changed, "system.current");
    const token = typeof began === "string" ? this.combatants.get(began)?.token : undefined;
    if (token?.movementHistory.length) void token.clearMovementHistory();
  }

  /** Foundry calls this unbound. Whoever has no turn this round comes last. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const place = ({ parent, id }: Combatant.Implementation): number =>
      (parent && places.get(parent)?.get(id ?? "")) ?? Number.MAX_SAFE_INTEGER;
    return place(a) - place(b) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
  }

  async #step(type: Step): Promise<this> {
    const encounter = encounterOf(this);
    // Nobody may be there to ask, so a step back goes ahead unless it would take back a roll.
    const options = type.endsWith(".back") ? { agrees: async ({ key }: Reason) => key !== "undoRolls" } : {};
    if (encounter) await submit({ type, encounter: encounter.ref, moment: momentOf(encounter) }, options);
    return this;
  }
}

function encounterOf(combat: unknown): Encounter | undefined {
  const entity = entityOf(combat);
  return entity?.type === "encounter" ? entity : undefined;
}

export class FourfoldCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** Takes the turn, where the turn order allows it. */
  async takeTurn(): Promise<Answer> {
    const encounter: Ref = this.parent ? refOf(this.parent) : "";
    const moment = momentOf(fightOf(store.read(), encounter).encounter);
    return submit({ type: "turn.give", combatant: refOf(this), moment });
  }
}
