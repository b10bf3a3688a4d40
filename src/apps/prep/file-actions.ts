/** Asks the user for a file. It is called within their click, as a browser requires. */
function chooseFile(take: (file: File) => Promise<void>): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", () => input.files?.[0] && void take(input.files[0]));
  input.click();
}

const copying = async () => import("./scene-copies.ts");

/** The action of the buttons that duplicate a scene, save it, or open a saved one. Their code is fetched on first use. */
export async function sceneFile(event: PointerEvent, { dataset: { does, scene = "" } }: HTMLElement): Promise<void> {
  if (event.detail > 1) return;
  if (does === "open") return chooseFile(async (file) => (await copying()).openScene(file));
  const { duplicateScene, saveScene } = await copying();
  await (does === "save" ? saveScene(scene) : duplicateScene(scene));
}
