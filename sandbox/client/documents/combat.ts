import type { Data } from "../../common/data.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { Hooks } from "../core/hooks.ts";
import { BooleanField, type DataField, NumberField, StringField } from "../data/fields.ts";
import { game, runtime } from "../runtime.ts";
import type { Actor } from "./actor.ts";
import type { EmbeddedCollection } from "./collections.ts";
import type { Combatant } from "./combatant.ts";
import { baseFields, EmbeddedCollectionField, linkField, numberField, subtypeFields } from "./document-fields.ts";
import { ClientDocument, type DescendantEvent } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends ClientDocument {
  declare round: number;
  declare turn: number | null;
  declare active: boolean;
  declare scene: Scene | null;
  declare combatants: EmbeddedCollection<Combatant>;
  /** A field of the class, so it is missing while a new encounter is first prepared. */
  turns: Combatant[] = Reflect.get(this, "turns") ?? [];
  declare current: TurnState;
  declare previous: TurnState | undefined;

  static override documentName = "Combat";

  static override defineSchema(): Record<string, DataField> {
    return {
      ...baseFields(),
      ...subtypeFields("Combat", "base"),
      name: new StringField({ required: true }),
      scene: linkField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: new BooleanField(),
      round: numberField(0, { integer: true, min: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0, initial: null }),
      sort: numberField(0, { integer: true }),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }

  get isView(): boolean {
    return game.combat === this;
  }

  override get visible(): boolean {
    return true;
  }

  /** Turns are sorted again when the combatants change, but not when only the Combat's own data does. */
  override prepareDerivedData(): void {
    if (this.combatants.size && !this.turns?.length) this.setupTurns();
  }

  setupTurns(): Combatant[] {
    const unbound: Combat["_sortCombatants"] = Reflect.get(this, "_sortCombatants");
    this.turns = this.combatants.contents.toSorted(unbound);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current = this._getCurrentState();
    return this.turns;
  }

  _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  /** The board draws its marker on every change. */
  _updateTurnMarkers(): void {}

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (String(a.id) > String(b.id) ? 1 : -1);
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(options: Data = {}): Promise<this> {
    const updates = game.combats
      .filter((combat) => combat.active || combat === this)
      .map((combat) => ({ _id: combat.id, active: combat === this }));
    await this.constructor.updateDocuments(updates, options);
    return this;
  }

  async $advance(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const [changes, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  startCombat(): Promise<this> {
    return this.$advance("combatStart", 1, 0, 1);
  }

  nextRound(): Promise<this> {
    return this.$advance("combatRound", this.round + 1, this.turn === null ? null : 0, 1);
  }

  previousRound(): Promise<this> {
    const turn = this.round > 1 && this.turn !== null ? Math.max(0, this.turns.length - 1) : null;
    return this.$advance("combatRound", Math.max(0, this.round - 1), turn, -1);
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length
      ? this.$advance("combatTurn", this.round, turn, 1)
      : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.$advance("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async endCombat(): Promise<this> {
    const content = "<p>End this encounter and empty the turn tracker?</p>";
    if (await DialogV2.confirm({ window: { title: "End Encounter?" }, content, modal: true })) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | (string | null)[], { formula = null } = {}): Promise<this> {
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      await combatant.update({ initiative: roll.total });
      const speaker = runtime.config.ChatMessage.documentClass.getSpeaker({
        actor: combatant.actor,
        alias: combatant.name,
      });
      await roll.toMessage({ speaker, flavor: "Initiative" }, combatant.hidden ? { messageMode: "gm" } : {});
    }
    return this;
  }

  rollAll(options = {}): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter((one) => one.isOwner && one.initiative === null).map(({ id }) => id),
      options,
    );
  }

  rollNPC(options = {}): Promise<this> {
    return this.rollInitiative(
      this.combatants.filter((one) => one.isOwner && one.isNPC && one.initiative === null).map(({ id }) => id),
      options,
    );
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    const previous = this.current ?? { round: 0, turn: null, combatantId: null, tokenId: null };
    if ("combatants" in changed) this.setupTurns();
    this.current = this._getCurrentState();
    super._onUpdate(changed, options, userId);
    if (!("turn" in changed || "round" in changed)) return;
    this.previous = previous;
    if (options.turnEvents !== false) void this._manageTurnEvents();
  }

  override $descendantsChanged(action: string, event: DescendantEvent): void {
    this.setupTurns();
    super.$descendantsChanged(action, event);
  }

  /** The events run on the active GM's tabs alone, and only going forwards. */
  async _manageTurnEvents(): Promise<void> {
    const { previous = this.current, current, combatant } = this;
    const newRound = current.round > previous.round;
    const forwards = newRound || (current.round === previous.round && (current.turn ?? -1) > (previous.turn ?? -1));
    if (game.user.isActiveGM && forwards) {
      const last = this.combatants.get(previous.combatantId);
      if (last) await this._onEndTurn(last, { ...previous, skipped: false });
      if (newRound && previous.round) await this._onEndRound({ round: previous.round, skipped: false });
      if (newRound) await this._onStartRound({ round: current.round, skipped: false });
      if (combatant) await this._onStartTurn(combatant, { ...current, skipped: false });
      for (const { token } of this.combatants) if (token?.movementHistory.length) await token.clearMovementHistory();
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}
