import { asReadFrom } from "../data/languages.ts";
import { CharacterData, NpcData } from "../data/models/actors.ts";
import { currentRules } from "../data/settings.ts";
import { refOf, Snapshot } from "../data/store.ts";
import { pcToken } from "../data/store/source.ts";
import { notify, say } from "../data/words.ts";
import { asTyped, CAMPAIGN, startingItems, startingNumbers, stressBar } from "../rules/index.ts";
import type { CheckAnswer, CheckRequest } from "./api-types.ts";
import { makeCheck } from "./checks.ts";
import { completeLook, giveFirstLook, type Look, updateTokens } from "./portraits.ts";
import { withStartingMarks } from "./starting-marks.ts";
import { type Answer, submit } from "./submit.ts";
import { tooLong } from "./too-long.ts";

export class FourfoldActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** Its look before the update that this client has under way. */
  #before: Look | undefined;

  protected override _initializeSource(data: Actor.CreateData | this, options?: object) {
    return asReadFrom(super._initializeSource(data, options), options);
  }

  isOfType<T extends Actor.SubType>(type: T): this is FourfoldActor<T> {
    const own: string = this.type;
    return own === type;
  }

  /** A scene's copy of an NPC is no part of the directory. */
  override get visible(): boolean {
    const system: unknown = this.system;
    return super.visible && !(NpcData.holds(system) && system.copyOf);
  }

  /** Makes a check with the traits of these names or keys. */
  async check(traits: string[] = [], options: Omit<CheckRequest, "actor" | "traits"> = {}): Promise<CheckAnswer> {
    return makeCheck({ ...options, actor: this, traits });
  }

  /** Gives fate points, or with a negative number takes them. An NPC's are the GM's. */
  async adjustPoints(delta: number): Promise<Answer> {
    return submit({ type: "points.adjust", purse: this.isOfType("character") ? refOf(this) : CAMPAIGN, delta });
  }

  async addAspect(text: string, kind: "aspect" | "status" | "boost" = "aspect"): Promise<Answer> {
    return submit({ type: "aspect.add", to: refOf(this), text, kind });
  }

  /** Gives `system` its token bars. Each is worked out when it is read, since it also follows the world's rules. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const system: unknown = this.system;
    const bar = (name: string, get: () => { value: number; max: number }): void =>
      void Object.defineProperty(system, name, { get, configurable: true, enumerable: true });
    if (CharacterData.holds(system) || NpcData.holds(system))
      bar("stress", () => stressBar(new Snapshot(this), refOf(this)));
    if (CharacterData.holds(system))
      bar("fate", () => ({ value: system.points, max: Math.max(system.points, system.refresh) }));
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const system: unknown = this.system;
    if (attribute === "stress") await submit({ type: "harm.stress", actor: refOf(this), value, relative: isDelta });
    else if (attribute === "fate" && CharacterData.holds(system))
      await this.adjustPoints(isDelta ? value : value - system.points);
    else return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    return this;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // Items name each other by id, so a copy must keep them.
    options.keepEmbeddedIds = true;
    const type: string = this.type;
    if (type === "campaign" && !("fourfold" in options) && !this.pack) {
      notify("warn", say("Campaign.onlyOne"));
      return false;
    }
    giveFirstLook(this, data.system, "fourfold" in options);
    // A copy, an import or an actor that a command made already has all that it should.
    if (this.items.size > 0 || "fourfold" in options || (type !== "character" && type !== "npc")) return;
    const rules = currentRules();
    const items = startingItems(rules, type, say).map(({ type: itemType, name, sort, ...system }) => ({
      _id: foundry.utils.randomID(),
      type: itemType,
      name,
      sort,
      system,
    }));
    const given = new Map(Object.entries(data.system ?? {}));
    const system = Object.fromEntries(Object.entries(startingNumbers(rules, type)).filter(([key]) => !given.get(key)));

    this.updateSource({
      items: withStartingMarks(items),
      system,
      prototypeToken: type === "character" ? pcToken() : {},
    });
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (tooLong(changed)) return false;
    if (this.isOfType("situation") && changed.name && changed.name !== this.name && !Reflect.get(options, "fourfold"))
      changed.name = asTyped(currentRules(), changed.name, "title");
    this.#before = { name: this.name, img: this.img };
    completeLook(this, changed);
    return super._preUpdate(changed, options, user);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const before = this.#before;
    this.#before = undefined;
    if (before && userId === game.user.id) updateTokens(this, before, changed);
  }

  protected override async _preDelete(
    options: Actor.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (this.uuid !== CAMPAIGN) return super._preDelete(options, user);
    notify("warn", say("Campaign.keep"));
    return false;
  }
}
