import { notify, say } from "../data/words.ts";
import { LIMITS } from "../rules/index.ts";

function tooLong(name: unknown): boolean {
  if (typeof name !== "string" || name.length <= LIMITS.text) return false;
  notify("warn", say("Refusal.tooLong", { limit: LIMITS.text }));
  return true;
}

export class FourfoldItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  isOfType<T extends Item.SubType>(type: T): this is FourfoldItem<T> {
    const own: string = this.type;
    return own === type;
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return tooLong(data.name) ? false : super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return tooLong(changed.name) ? false : super._preUpdate(changed, options, user);
  }
}
