import { rulesChosen, whyClosed } from "../../data/settings.ts";
import { say } from "../../data/words.ts";
import { addMenu } from "../input/settings-menu.ts";
import { registerTheme } from "./theme.ts";

export const SAMPLE_PACK = "fourfold.sample";

export const isNewWorld = (): boolean =>
  !whyClosed() && !rulesChosen() && !game.actors.some((actor) => !actor.isOfType("campaign"));

const load = async () => import("./windows.ts");

function registerMenu(name: "Welcome" | "Rules", icon: string): void {
  const label = `FOURFOLD.${name}.title`;
  const menu = { name: label, label, hint: `FOURFOLD.${name}.hint`, icon, restricted: true };
  addMenu(`open${name}`, menu, async () => (await load())[`show${name}`]());
}

async function explainCorrections(): Promise<void> {
  const lines = [say("Languages.how"), game.system.url ?? ""].filter(Boolean);
  const content = lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
  await foundry.applications.api.DialogV2.prompt({ window: { title: say("Languages.correct") }, content });
}

async function registerTour(id: string): Promise<void> {
  game.tours.register(
    "fourfold",
    id,
    await foundry.nue.tours.SidebarTour.fromJSON(`systems/fourfold/tours/${id}.json`),
  );
}

export function registerSetup(): void {
  registerTheme();
  registerMenu("Welcome", "fa-solid fa-door-open");
  registerMenu("Rules", "fa-solid fa-sliders");
  const [name, label, hint] = ["FOURFOLD.Languages.title", "FOURFOLD.Languages.correct", "FOURFOLD.Languages.hint"];
  addMenu("languages", { name, label, hint, icon: "fa-solid fa-language", restricted: false }, explainCorrections);
  Hooks.once("ready", () => {
    for (const id of ["gm", "player"]) void registerTour(id);
    if (game.user.isActiveGM && isNewWorld()) void load().then(async ({ greet }) => greet());
  });
  // Foundry's own import would overwrite a copy that has been played.
  Hooks.on("preImportAdventure", ({ pack }) => {
    if (pack !== SAMPLE_PACK) return true;
    void load().then(async ({ loadSample }) => loadSample());
    return false;
  });
}
