import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { refOf, Snapshot } from "../../data/store.ts";
import { say } from "../../data/words.ts";
import { find, findPerson, gmPurse, sceneInPlay, type Situation } from "../../rules/index.ts";
import { goLive, goStill } from "../shared/live-app.ts";
import { forgetLocal } from "../shared/local.ts";
import { morphParts } from "../shared/morph.ts";
import { optionsView, pointsView } from "../shared/parts.ts";
import { templatePath, templatesLoaded } from "../shared/templates.ts";
import { Viewer } from "../shared/viewer.ts";
import { richTextView } from "../sheets/rich-text.ts";
import { boardView, penView } from "./board-view.ts";
import { guestView, inviteView, personAvatar } from "./cast-view.ts";
import { bindZones, playSituation, takeDrop } from "./drops.ts";
import { bindMenus } from "./menus.ts";
import { openTable } from "./table-app.ts";
import { modesView } from "./table-view.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Options = foundry.applications.sheets.ActorSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

function mapsView(scene: Situation) {
  const maps = new Map([["", say("Situation.noMap")], ...game.scenes.map((map) => [refOf(map), map.name] as const)]);
  return optionsView([...maps.keys()], scene.map, (map) => ({ label: maps.get(map) ?? "", patch: { map } }));
}

function situationView(viewer: Viewer, scene: Situation, scope: string) {
  const { world } = viewer;
  const pen = penView(viewer, scene, scope);
  const cast = scene.cast.flatMap(({ actor }) => findPerson(world, actor) ?? []);
  return {
    pen,
    board: boardView(viewer, { scene, game: false }, pen),
    scene: {
      name: scene.name,
      set: viewer.plain({ type: "scene.set", situation: scene.ref }),
      inPlay: sceneInPlay(world)?.ref === scene.ref,
      modes: modesView(viewer, scene),
      maps: mapsView(scene),
      cast: cast.map((person) => ({
        ref: person.ref,
        name: person.name,
        avatar: personAvatar(person),
        guest: guestView(viewer, scene, person.ref),
      })),
      invite: inviteView(viewer, scene.ref, [...world.party(), ...cast.map(({ ref }) => ref)], pen),
    },
  };
}

function campaignView(viewer: Viewer, scope: string) {
  const purse = gmPurse(viewer.world);
  const pen = penView(viewer, undefined, scope);
  return { pen, board: boardView(viewer, { game: true }, pen), purse: purse && pointsView(viewer, purse, true) };
}

/** The sheet of a situation or of the campaign. Both are the GM's: anyone else is sent to the Table. */
export class SceneSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold-window"],
    position: { width: 700 },
    window: { resizable: true },
    actions: { openTable, play: SceneSheet.#play },
  };

  static override PARTS = { body: { template: templatePath("table/sheet") } };

  static async #play(this: SceneSheet, event: PointerEvent): Promise<void> {
    if (event.detail > 1) return;
    await playSituation(this.document);
  }

  get #scope(): string {
    return `${refOf(this.document)} sheet`;
  }

  protected override async _prepareContext(
    options: DeepPartial<Options> & { isFirstRender: boolean },
  ): Promise<Context> {
    await templatesLoaded();
    return Object.assign(await super._prepareContext(options), { fourfold: game.user.isGM && (await this.#view()) });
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
    bindZones(this.element);
    bindMenus(this.element);
    // Foundry disables every button of a sheet that cannot be edited, but these two change nothing in it.
    for (const button of this.element.querySelectorAll<HTMLButtonElement>(".fourfold button[data-action]"))
      button.disabled = false;
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    await takeDrop(event, refOf(this.document), this.#scope);
  }

  protected override _onClose(options: DeepPartial<Options>): void {
    super._onClose(options);
    goStill(this);
    forgetLocal(this.#scope);
  }

  async #view(): Promise<object> {
    const { document } = this;
    const viewer = new Viewer(new Snapshot(document));
    const scene = find(viewer.world, refOf(document), "situation");
    if (!scene) return campaignView(viewer, this.#scope);
    const notes = await richTextView(document, "system.notes", scene.notes, this.isEditable);
    return { ...situationView(viewer, scene, this.#scope), notes, packed: !!document.pack };
  }
}
