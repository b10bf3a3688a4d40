import { whyClosed } from "../../data/settings.ts";
import { scratchDocuments } from "../../diagnostics/leftovers.ts";
import { answerPings } from "../../diagnostics/ping.ts";
import { addMenu } from "../input/settings-menu.ts";

async function openDiagnostics(): Promise<void> {
  const { DiagnosticsWindow } = await import("./window.ts");
  await new DiagnosticsWindow().render({ force: true });
}

/** A reload in the middle of a run leaves its documents behind. */
async function sweepLeftovers(): Promise<void> {
  if (!game.user.isActiveGM || whyClosed() || scratchDocuments().length === 0) return;
  const { sweep } = await import("../../diagnostics/scratch.ts");
  await sweep();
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
  Hooks.once("ready", () => void sweepLeftovers());
}
