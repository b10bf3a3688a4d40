import { makeCheck } from "../documents/checks.ts";

export function registerSceneControl(): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.fourfoldRoll = {
      name: "fourfoldRoll",
      title: "FOURFOLD.Habits.quickRoll",
      icon: "fa-solid fa-dice",
      order: Object.keys(tokens.tools).length + 1,
      button: true,
      onChange: () => void makeCheck(),
    };
  });
}
