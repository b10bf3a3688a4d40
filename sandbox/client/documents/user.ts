import { asText, type Data } from "../../common/data.ts";
import { _del } from "../../common/operators.ts";
import { hasPermission, isGM, PERMISSION_ROLES, ROLES } from "../../common/permissions.ts";
import type { Token } from "../board/token.ts";
import { rank } from "../core/constants.ts";
import { TypedObjectField } from "../data/container-fields.ts";
import { type DataField, StringField } from "../data/fields.ts";
import { game } from "../runtime.ts";
import type { Actor } from "./actor.ts";
import { baseFields, imageField, linkField, nameField, numberField } from "./document-fields.ts";
import { ClientDocument } from "./document.ts";

/** A user's colour is an object, which reads as "#rrggbb" only when made a string. */
export class Color {
  readonly css: string;

  constructor(css: string) {
    this.css = css;
  }

  toString(): string {
    return this.css;
  }

  toJSON(): string {
    return this.css;
  }
}

class UserTargets extends Set<Token> {
  get ids(): (string | null)[] {
    return [...this].map(({ id }) => id);
  }
}

export class User extends ClientDocument {
  declare role: number;
  declare character: Actor | null;
  declare color: Color;
  declare hotbar: Record<string, string>;
  active = false;
  readonly targets = new UserTargets();

  static override documentName = "User";

  static override defineSchema(): Record<string, DataField> {
    return {
      ...baseFields(),
      name: nameField(),
      role: numberField(ROLES.PLAYER, { choices: Object.values(ROLES) }),
      avatar: imageField(null),
      character: linkField("Actor"),
      color: new StringField({ required: true, initial: "#999999" }),
      pronouns: new StringField({ required: true }),
      hotbar: new TypedObjectField(new StringField()),
    };
  }

  override prepareDerivedData(): void {
    this.color = new Color(asText(this._source.color));
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  hasRole(role: string | number, { exact = false } = {}): boolean {
    return exact ? this.role === rank(ROLES, role) : this.role >= rank(ROLES, role);
  }

  hasPermission(permission: string): boolean {
    rank(PERMISSION_ROLES, permission);
    return hasPermission(this._source, permission, this.$subject().settings());
  }

  can(action: string | number): boolean {
    return action in PERMISSION_ROLES ? this.hasPermission(String(action)) : this.hasRole(action);
  }

  async assignHotbarMacro(
    macro: ClientDocument | null,
    slot?: number | string | null,
    { fromSlot = "" } = {},
  ): Promise<this> {
    const free = Array.from({ length: 50 }, (_, index) => index + 1).find((number) => !this.hotbar[number]);
    const hotbar: Data = fromSlot ? { [fromSlot]: _del } : {};
    hotbar[slot ?? free ?? 50] = macro?.id ?? _del;
    await this.update({ hotbar });
    return this;
  }
}
