import type { Data } from "../../common/data.ts";
import { CONST } from "../core/constants.ts";
import { BooleanField, type DataField, NumberField, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { game, runtime } from "../runtime.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { baseFields, imageField, linkField, subtypeFields } from "./document-fields.ts";
import { ClientDocument } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends ClientDocument {
  declare img: string | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;
  declare readonly parent: Combat | null;

  static override documentName = "Combatant";

  static override defineSchema(): Record<string, DataField> {
    return {
      ...baseFields(),
      ...subtypeFields("Combatant", "base"),
      actorId: linkField("Actor", { idOnly: true }),
      tokenId: linkField("Token", { idOnly: true }),
      sceneId: linkField("Scene", { idOnly: true }),
      name: new StringField(),
      img: imageField(null),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(runtime.config.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Participant";
    this.img ||= this.token?.texture.src || this.actor?.img || CONST.DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    return runtime.config.Combat.initiative.formula || game.system.initiative || "";
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return new Roll(formula || this._getInitiativeFormula(), this.actor?.getRollData());
  }

  async rollInitiative(formula?: string): Promise<unknown> {
    const changes: Data = { initiative: (await this.getInitiativeRoll(formula).evaluate()).total };
    return this.update(changes);
  }
}
