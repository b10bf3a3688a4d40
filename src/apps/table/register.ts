import { documentAt, refOf, Snapshot } from "../../data/store.ts";
import { notify, say } from "../../data/words.ts";
import { CAMPAIGN, sceneInPlay } from "../../rules/index.ts";
import { isElement } from "../base/elements.ts";
import { addTokenTool } from "../input/token-tool.ts";
import { openTable, registerPresence, toggleTable } from "./presence.ts";
import { SceneSheet } from "./scene-sheet.ts";
import { TableApp } from "./table-app.ts";

function onTrackerClick({ target }: MouseEvent): void {
  if (isElement(target) && target.closest("[data-table]")) openTable();
}

function registerOpeners(): void {
  addTokenTool({
    name: "fourfoldTable",
    title: "FOURFOLD.Table.title",
    icon: "fa-solid fa-table-cells-large",
    onChange: toggleTable,
  });
  game.keybindings.register("fourfold", "table", {
    name: "FOURFOLD.Table.key",
    editable: [{ key: "KeyB" }],
    onDown() {
      toggleTable();
      // Tab cannot lead from the map to the Table.
      document.querySelector<HTMLElement>("#fourfold-table .ff-table")?.focus();
      return true;
    },
  });
  Hooks.on("renderCombatTracker", (tracker) => tracker.element.addEventListener("click", onTrackerClick));
}

/** A situation that comes into play brings up the map that it is tied to. */
function followMap(actor: Actor.Implementation, changed: object): void {
  if (refOf(actor) !== CAMPAIGN || !game.user.isActiveGM) return;
  const playing = sceneInPlay(new Snapshot());
  const map = playing && foundry.utils.hasProperty(changed, "system.situation") ? documentAt(playing.map) : undefined;
  if (map instanceof Scene && !map.active) void map.activate();
}

function vetoToken({ actorId }: TokenDocument.Implementation): boolean {
  const type: string | undefined = game.actors.get(actorId ?? "")?.type;
  if (type !== "situation" && type !== "campaign") return true;
  notify("warn", say("Situation.noTokens"));
  return false;
}

export function registerTable(): void {
  foundry.documents.collections.Actors.registerSheet("fourfold", SceneSheet, {
    makeDefault: true,
    label: "FOURFOLD.Sheet.label",
    types: ["situation", "campaign"],
  });
  registerOpeners();
  registerPresence();

  Hooks.once("ready", () => void new TableApp().render({ force: true }));
  Hooks.on("updateActor", followMap);
  Hooks.on("preCreateToken", vetoToken);
}
