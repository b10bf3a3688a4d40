import { addTokenTool } from "../apps/input/token-tool.ts";
import { tableCheck } from "../documents/checks.ts";

export function registerSceneControl(): void {
  addTokenTool({
    name: "fourfoldRoll",
    title: "FOURFOLD.Habits.quickRoll",
    icon: "fa-solid fa-dice",
    onChange: () => void tableCheck(),
  });
}
