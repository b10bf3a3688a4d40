import { picture, type PictureKind, PICTURES } from "../../data/pictures.ts";
import { isActor, isItem } from "../../data/store/guards.ts";
import { say } from "../../data/words.ts";
import { ViewMixin } from "../drawing/live-app.ts";
import { templatePath } from "../drawing/templates.ts";
import { avatarView, backdropView } from "../parts/avatar-view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Pictured = Actor.Implementation | Item.Implementation;

const kindFor = (subject: Pictured): PictureKind =>
  isItem(subject) ? "things" : subject.isOfType("situation") ? "backdrops" : "faces";

/** The bundled pictures that suit one document, and a way to Foundry's own files. A click gives it one. */
class PicturePicker extends ViewMixin(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-pictures",
    classes: ["fourfold-window"],
    position: { width: 660 },
    window: { title: "FOURFOLD.Pictures.title" },
    actions: { pick: PicturePicker.#pick, browse: PicturePicker.#browse },
  };

  static override PARTS = { body: { template: templatePath("sheets/picture-picker") } };

  subject: Pictured | undefined;

  static async #pick(this: PicturePicker, _: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    await this.#give(dataset.img ?? "");
  }

  static async #browse(this: PicturePicker): Promise<void> {
    const callback = (path: string): void => void this.#give(path);
    const current = this.subject?.img ?? "";
    await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
  }

  async #give(img: string): Promise<void> {
    await this.subject?.update({ img: img || CONST.DEFAULT_TOKEN });
    await this.close();
  }

  protected override _view(): object | undefined {
    const { subject } = this;
    if (!subject) return undefined;
    const kind = kindFor(subject);
    const tone = isActor(subject) && subject.isOfType("npc") ? 1 : 0;
    return {
      title: say("Pictures.for", { name: subject.name }),
      scenery: kind === "backdrops",
      browse: game.user.can("FILES_BROWSE"),
      pictures: PICTURES[kind].map((name) => {
        const img = picture(kind, name);
        return {
          img,
          name: say(`Picture.${name}`),
          on: img === subject.img,
          avatar: avatarView("", img, tone),
          backdrop: backdropView(img),
        };
      }),
    };
  }
}

let open: PicturePicker | undefined;

export async function showPictures(uuid: string): Promise<void> {
  const subject = await foundry.utils.fromUuid(uuid);
  if (!(isActor(subject) || isItem(subject)) || !subject.isOwner) return;
  open ??= new PicturePicker();
  open.subject = subject;
  await open.render({ force: true });
}
