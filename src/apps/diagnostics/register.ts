import { answerPings } from "../../diagnostics/ping.ts";
import { DiagnosticsWindow } from "./window.ts";

export function registerDiagnostics(): void {
  game.settings.registerMenu("fourfold", "diagnostics", {
    name: "FOURFOLD.Diagnostics.title",
    label: "FOURFOLD.Diagnostics.open",
    hint: "FOURFOLD.Diagnostics.hint",
    icon: "fa-solid fa-stethoscope",
    type: DiagnosticsWindow,
    restricted: true,
  });
  Hooks.once("ready", answerPings);
}
