import { SCHEMA_VERSION } from "../data/fields.ts";
import { say } from "../data/words.ts";
import type { Result } from "./run.ts";

export function tally(results: readonly Result[]): string {
  const count = (wanted: Result["status"]): number => results.filter(({ status }) => status === wanted).length;
  return say("Diagnostics.tally", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

/** Plain text for a bug report. It names no world, user or document of the game. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    say("Diagnostics.versions", { system: game.system.version, format: SCHEMA_VERSION, foundry: game.version }),
    navigator.userAgent,
    modules.length > 0 ? say("Diagnostics.modules", { modules: modules.join(", ") }) : say("Diagnostics.noModules"),
    tally(results),
    "",
    ...results.map(({ id, status, detail }) => `${say(`Diagnostics.${status}`)} ${id}${detail && `: ${detail}`}`),
  ].join("\n");
}
