import { addTokenTool } from "../apps/common/token-tool.ts";
import { tableCheck } from "../documents/checks.ts";

export function registerSceneControl(): void {
  addTokenTool({
    name: "fourfoldRoll",
    title: "FOURFOLD.Habits.quickRoll",
    icon: "fa-solid fa-dice",
    onChange: () => void tableCheck(),
  });
}
