import { answerPings } from "../../diagnostics/ping.ts";
import { addMenu } from "../common/menu.ts";

async function openDiagnostics(): Promise<void> {
  const { DiagnosticsWindow } = await import("./window.ts");
  await new DiagnosticsWindow().render({ force: true });
}

export function registerDiagnostics(): void {
  addMenu(
    "diagnostics",
    {
      name: "FOURFOLD.Diagnostics.title",
      label: "FOURFOLD.Diagnostics.open",
      hint: "FOURFOLD.Diagnostics.hint",
      icon: "fa-solid fa-stethoscope",
      restricted: true,
    },
    openDiagnostics,
  );
  Hooks.once("ready", answerPings);
}
