import { entityOf, refOf, store } from "../data/store.ts";
import { confirmed, say } from "../data/words.ts";
import { combatantRef, type Encounter, fightOf, momentOf, type Reason, type Ref } from "../rules/index.ts";
import { type Answer, submit } from "./submit.ts";

type Step = "turn.end" | "turn.back" | "round.next" | "round.back";

/** Foundry's own controls for an encounter, each turned into a command. */
export class FourfoldCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Adds actors without tokens. An NPC who is already there is added as a copy. */
  async addActors(actors: { uuid: string | null }[]): Promise<Answer> {
    return submit({ type: "roster.add", encounter: refOf(this), actors: actors.map(refOf) });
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

  /** Foundry clears a token's path in its turn events, which do not run here. */
  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const began = userId === game.userId && foundry.utils.getProperty(changed, "system.current");
    const token = typeof began === "string" ? this.combatants.get(began)?.token : undefined;
    if (token?.movementHistory.length) void token.clearMovementHistory();
  }

  /** `turn` only points at the current combatant, so the list stays in one order whatever anyone rolls. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return (a.id ?? "") < (b.id ?? "") ? -1 : 1;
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
