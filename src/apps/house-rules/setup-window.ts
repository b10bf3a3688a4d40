import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { refOf } from "../../data/store.ts";
import { say } from "../../data/words.ts";
import { findPerson, lackingItems, LIMITS, presets } from "../../rules/index.ts";
import { LiveMixin } from "../drawing/live-app.ts";
import { someNames } from "../base/words.ts";
import { Viewer } from "../state/viewer.ts";
import { undoRulesView } from "./change-rules.ts";
import { presetWords } from "./preset-names.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export const presetsView = (current: string | undefined) =>
  presets.keys().map((key) => ({
    key,
    ...presetWords(key),
    on: key === current,
  }));

/** The offer to give every character what the world's rules have and they lack. */
function lackingView(viewer: Viewer) {
  const short = game.actors
    .filter((actor) => actor.isOfType("character"))
    .flatMap((actor) => findPerson(viewer.world, refOf(actor)) ?? [])
    .map((person) => ({ person, items: lackingItems(viewer.world, person, say) }))
    .filter(({ items }) => items.length > 0);
  if (short.length === 0) return undefined;
  const names = someNames(short.map(({ person }) => person.name));
  const things = someNames([...new Set(short.flatMap(({ items }) => items.map(({ name }) => name)))]);
  const actors = short.slice(0, LIMITS.combatants).map(({ person }) => person.ref);
  return { text: say("Rules.lacking", { names, things }), control: viewer.plain({ type: "person.complete", actors }) };
}

/** A window in which the rules can change. It stays up to date, and offers what characters then lack. */
export abstract class SetupWindow extends LiveMixin(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS: DeepPartial<foundry.applications.api.ApplicationV2.Configuration> = {
    classes: ["fourfold-window"],
  };

  /** With `changed`, the rules on screen are not the world's, so nothing is offered that goes by those. */
  protected abstract view(): { changed?: boolean; [name: string]: unknown };

  protected override _view(): object {
    const view = this.view();
    const viewer = new Viewer();
    return view.changed ? view : { ...view, lacking: lackingView(viewer), undoRules: undoRulesView(viewer) };
  }
}
