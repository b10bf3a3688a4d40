import type { Data } from "../../common/data.ts";
import type { Part } from "../applications/handlebars-application.ts";
import { HandlebarsApplicationMixin } from "../applications/handlebars-application.ts";
import { ApplicationV2 } from "../applications/application.ts";
import type { User } from "../documents/user.ts";
import { game } from "../runtime.ts";

export class Players extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = { id: "players", tag: "div", window: { frame: false, positioned: false } };
  static override PARTS: Record<string, Part> = { players: { root: true, template: "templates/ui/players.hbs" } };

  _formatName(user: User): string {
    const role = user.isGM ? "GM" : user.character?.name;
    return role ? `${user.name} [${role}]` : user.name;
  }

  override async _prepareContext(): Promise<Data> {
    const row = (user: User): Data => ({
      id: user.id,
      name: this._formatName(user),
      color: user.color.css,
      isSelf: user.isSelf,
      role: user.role,
    });
    return {
      active: game.users.filter(({ active }) => active).map(row),
      inactive: game.users.filter(({ active }) => !active).map(row),
    };
  }
}
