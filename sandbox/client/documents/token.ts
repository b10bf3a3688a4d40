import { asData, asNumber, asRecords, asText, type Data, isObject } from "../../common/data.ts";
import { applyToDelta, mergeDelta } from "../../common/delta.ts";
import { getProperty } from "../../common/objects.ts";
import type { Operation } from "../../common/protocol.ts";
import type { Measurement, Offset } from "../board/grid.ts";
import type { Token } from "../board/token.ts";
import { Hooks } from "../core/hooks.ts";
import { ArrayField, ObjectField } from "../data/container-fields.ts";
import { BooleanField, type DataField, DocumentIdField } from "../data/fields.ts";
import { game, runtime, ui } from "../runtime.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { linkField, numberField } from "./document-fields.ts";
import { ClientDocument } from "./document.ts";
import type { RegionDocument, Scene } from "./scene.ts";
import { prototypeTokenFields } from "./token-fields.ts";
import { planMovement, type Position, positionOf } from "./token-movement.ts";
import type { User } from "./user.ts";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

export class TokenDocument extends ClientDocument {
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayBars: number;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare texture: { src: string | null };
  declare $synthetic: Actor | undefined;
  declare readonly parent: Scene | null;

  static override documentName = "Token";

  static override defineSchema(): Record<string, DataField> {
    return {
      _id: new DocumentIdField(),
      ...prototypeTokenFields(),
      actorId: linkField("Actor", { idOnly: true }),
      delta: new ObjectField(),
      x: numberField(0, { integer: true }),
      y: numberField(0, { integer: true }),
      elevation: numberField(0),
      hidden: new BooleanField(),
      _movementHistory: new ArrayField(new ObjectField()),
    };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    if (!this.$synthetic) {
      const value = new runtime.config.Actor.documentClass(mergeDelta(base._source, asData(this._source.delta)), {
        parent: this,
        strict: false,
      });
      Object.defineProperty(this, "$synthetic", { value, configurable: true });
    }
    return this.$synthetic ?? null;
  }

  /** Rebuilds the synthetic actor, if there is one yet, keeping the same instance. */
  $refreshActor(): Actor | undefined {
    const [actor, base] = [this.$synthetic, this.baseActor];
    if (!actor || !base) return undefined;
    actor._source = actor._initializeSource(mergeDelta(base._source, asData(this._source.delta)));
    actor.reset();
    return actor;
  }

  $applyToDelta(operation: Operation): void {
    this._source.delta = applyToDelta(this.baseActor?._source ?? {}, asData(this._source.delta), operation);
    this.reset();
    this.$refreshActor();
  }

  override getEmbeddedDocument(name: string, id: string): ClientDocument | undefined {
    if (name !== "Actor") return super.getEmbeddedDocument(name, id);
    return !this.actorLink && id === this.actorId ? (this.actor ?? undefined) : undefined;
  }

  get object(): Token | null {
    return this.parent?.isView ? (runtime.canvas.tokens.get(this.id) ?? null) : null;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get regions(): Set<RegionDocument> | null {
    return this.parent && new Set(this.parent.regions.filter((region) => this.testInsideRegion(region)));
  }

  get movementHistory(): Data[] {
    return asRecords(this._source._movementHistory);
  }

  testInsideRegion(region: RegionDocument, data: Partial<Position> = {}): boolean {
    return region.testPoint(this.getCenterPoint(data));
  }

  getSize(data: Partial<Position> = {}): { width: number; height: number } {
    const { width, height } = positionOf(this, data);
    const { sizeX = 100, sizeY = 100 } = this.parent?.grid ?? {};
    return { width: width * sizeX, height: height * sizeY };
  }

  getCenterPoint(data: Partial<Position> = {}): { x: number; y: number; elevation: number } {
    const { x, y, elevation } = positionOf(this, data);
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getOccupiedGridSpaceOffsets(data: Partial<Position> = {}): Offset[] {
    const grid = this.parent?.grid;
    if (!grid || grid.isGridless) return [];
    const { x, y, width, height } = positionOf(this, data);
    const corner = grid.getOffset({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 });
    const [rows, columns] = [Math.ceil(height), Math.ceil(width)];
    return Array.from({ length: rows * columns }, (_, n) => ({
      i: corner.i + Math.floor(n / columns),
      j: corner.j + (n % columns),
    }));
  }

  measureMovementPath(waypoints: Partial<Position>[]): Measurement {
    if (!this.parent) throw new Error("A Token outside a Scene has no grid to measure on.");
    return this.parent.grid.measurePath(waypoints.map((waypoint) => this.getCenterPoint(waypoint)));
  }

  getBarAttribute(bar: string, { alternative = "" } = {}): BarAttribute | null {
    const attribute = alternative || asText(asData(this._source[bar]).attribute);
    const held = getProperty(this.actor?.system, attribute);
    const stored = getProperty(this.actor?._source.system, attribute);
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: stored !== undefined };
    if (!isObject(held) || !("value" in held && "max" in held)) return null;
    return {
      type: "bar",
      attribute,
      value: asNumber(held.value),
      max: asNumber(held.max),
      editable: "value" in asData(stored),
    };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (!game.combat && active && game.user.isGM) await runtime.config.Combat.documentClass.create({ active: true });
    const { combat, combatant } = { combat: game.combat, combatant: this.combatant };
    if (!combat) ui.notifications.warn("There is no active encounter. Ask the GM to create one.");
    else if (!active) await combatant?.delete();
    else if (!combatant) {
      const data = { tokenId: this.id, sceneId: this.parent?.id, actorId: this.actorId, hidden: this.hidden };
      await combat.createEmbeddedDocuments("Combatant", [data]);
    }
    return this.inCombat;
  }

  async clearMovementHistory(): Promise<void> {
    await this.update({ _movementHistory: [] });
  }

  async _preUpdateMovement(_movement: Data, _operation: Data): Promise<boolean | void> {}

  _onUpdateMovement(_movement: Data, _operation: Data, _user: User): void {}

  override async $beforeUpdate(changes: Data, options: Data): Promise<void> {
    const movement = planMovement(this, changes, options);
    if (!movement) return;
    if (
      (await this._preUpdateMovement(movement, options)) !== false &&
      Hooks.call("preMoveToken", this, movement, options)
    ) {
      options._movement = { ...asData(options._movement), [asText(this.id)]: movement };
    } else for (const key of ["x", "y", "elevation", "_movementHistory"]) delete changes[key];
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if ("delta" in changed || "actorId" in changed) this.$refreshActor()?.render();
    super._onUpdate(changed, options, userId);
    const movement = asData(options._movement)[asText(this.id)];
    const user = game.users.get(userId);
    if (!isObject(movement) || !user) return;
    this._onUpdateMovement(movement, options, user);
    Hooks.callAll("moveToken", this, movement, options, user);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(this.$synthetic?.apps ?? {})) void app.close();
    if (userId !== game.userId) return;
    for (const combat of game.combats)
      for (const combatant of combat.getCombatantsByToken(this)) void combatant.delete();
  }
}
