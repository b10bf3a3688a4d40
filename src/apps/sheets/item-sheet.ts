import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { itemEntity } from "../../data/store.ts";
import { say } from "../../data/words.ts";
import { BANDS, nameOf, seesAspect, TRACK_KINDS, type Item as ItemEntity } from "../../rules/index.ts";
import { goLive, goStill } from "../shared/live-app.ts";
import { morphParts } from "../shared/morph.ts";
import { templatePath, templatesLoaded } from "../shared/templates.ts";
import { Viewer } from "../shared/viewer.ts";
import { richTextView } from "./rich-text.ts";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type Options = foundry.applications.sheets.ItemSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

const field = (name: string) => ({ path: `system.${name}`, label: say(`Field.${name}`) });
const number = (
  name: string,
  value: number | null,
  limits: { min?: number; max?: number; optional?: boolean } = {},
) => ({
  ...field(name),
  number: { value, min: -99, max: 99, ...limits },
});
const flag = (name: string, checked: boolean) => ({ ...field(name), flag: { checked } });
const choice = (name: string, current: string, options: { value: string; label: string }[]) => ({
  ...field(name),
  options: options.map((option) => ({ ...option, selected: option.value === current })),
});

/** The fields of an item that are part of building a character. What changes in play changes by command. */
function fieldsOf({ world }: Viewer, item: ItemEntity): object[] {
  switch (item.type) {
    case "aspect":
    case "stunt":
      return [];
    case "trait": {
      const lists = world.rules.traits.map((list) => ({ value: list.key, label: nameOf(list, say) }));
      const foreign =
        item.list && !lists.some(({ value }) => value === item.list)
          ? [{ value: item.list, label: say("Field.otherRules") }]
          : [];
      return [
        number("rating", item.rating),
        choice("list", item.list, [{ value: "", label: say("Field.alone") }, ...lists, ...foreign]),
      ];
    }
    case "track":
      return [
        choice(
          "kind",
          item.kind,
          TRACK_KINDS.map((value) => ({ value, label: say(`TrackKind.${value}`) })),
        ),
        item.kind === "consequence"
          ? number("shifts", item.shifts, { min: 1 })
          : number("boxes", item.boxes, { min: 0, max: 24 }),
      ];
    case "extra":
      return [
        flag("gear", item.gear),
        number("weapon", item.weapon, { min: 0, optional: true }),
        choice("reach", item.reach, [
          { value: "", label: say("Field.anyRange") },
          ...BANDS.map((value) => ({ value, label: say(`Range.${value}`) })),
        ]),
        number("shots", item.shots, { min: 0 }),
        number("armour", item.armour, { min: 0 }),
      ];
  }
}

export class ItemSheet extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ItemSheetV2,
) {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold-window"],
    position: { width: 440 },
    window: { resizable: true },
  };

  static override PARTS = { body: { template: templatePath("sheets/item") } };

  override get title(): string {
    return this.#item(new Viewer()) ? super.title : say("Check.hiddenAspect");
  }

  protected override async _prepareContext(
    options: DeepPartial<Options> & { isFirstRender: boolean },
  ): Promise<Context> {
    await templatesLoaded();
    const context = await super._prepareContext(options);
    const viewer = new Viewer();
    const item = this.#item(viewer);
    const full = item && !this.document.limited;
    const fourfold = item && {
      ref: item.ref,
      name: item.name,
      aspect: item.type === "aspect",
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      fields: full && fieldsOf(viewer, item),
      description: full && (await richTextView(this.document, "system.description", item.description, this.isEditable)),
    };
    return Object.assign(context, { fourfold });
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<Options>,
  ): void {
    super._replaceHTML(morphParts(this.parts, result, content), content, options);
  }

  protected override async _onRender(context: DeepPartial<Context>, options: DeepPartial<Options>): Promise<void> {
    await super._onRender(context, options);
    goLive(this);
  }

  protected override _onClose(options: DeepPartial<Options>): void {
    super._onClose(options);
    goStill(this);
  }

  #item({ user }: Viewer): ItemEntity | undefined {
    const item = itemEntity(this.document);
    return item?.type === "aspect" && !seesAspect(user, item) ? undefined : item;
  }
}
