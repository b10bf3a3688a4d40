import { notify, say } from "../../data/words.ts";
import { addMenu } from "../input/settings-menu.ts";
import { registerMoveRecord } from "./record.ts";

const mayImport = (): boolean => game.user.can("ACTOR_CREATE");

/** Opens the import window. Its code, and the importers', is fetched only now. */
export async function openImport(): Promise<void> {
  if (!mayImport()) return notify("warn", say("Import.forbidden"));
  const { showImportWindow } = await import("./window.ts");
  await showImportWindow();
}

/** The button under each Actors directory, docked or popped out. It outlasts the redrawing of Foundry's parts. */
const buttons = new WeakMap<object, HTMLElement>();

function addButton(directory: object, element: HTMLElement): void {
  buttons.get(directory)?.remove();
  if (!mayImport()) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "fourfold-import" });
  button.textContent = say("Import.title");
  button.addEventListener("click", () => void openImport());
  buttons.set(directory, button);
  element.append(button);
}

export function registerImport(): void {
  registerMoveRecord();
  Hooks.on("renderActorDirectory", addButton);
  // The user, and so the permission, is not known before this.
  Hooks.once("ready", () =>
    addMenu(
      "import",
      {
        name: "FOURFOLD.Import.title",
        label: "FOURFOLD.Import.title",
        hint: "FOURFOLD.Import.hint",
        icon: "fa-solid fa-file-import",
        restricted: !mayImport(),
      },
      openImport,
    ),
  );
}
