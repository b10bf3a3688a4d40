import { whyClosed } from "../../data/settings.ts";
import { explain, notify, say } from "../../data/words.ts";
import { reportOf, tally } from "../../diagnostics/report.ts";
import { type Result, runChecks } from "../../diagnostics/run.ts";
import { ViewMixin } from "../drawing/live-app.ts";
import { templatePath } from "../drawing/templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ICONS = { failed: "xmark", skipped: "minus", passed: "check" };

/** A run outlasts its window, so that closing that neither strands a check nor allows a second run beside it. */
const run: { results: Result[]; busy: boolean; window?: DiagnosticsWindow } = { results: [], busy: false };

export class DiagnosticsWindow extends ViewMixin(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-diagnostics",
    classes: ["fourfold-window"],
    position: { width: 560, height: 640 },
    window: { title: "FOURFOLD.Diagnostics.title", resizable: true },
    actions: { runChecks: DiagnosticsWindow.#run, copyReport: DiagnosticsWindow.#copy },
  };

  static override PARTS = { body: { template: templatePath("diagnostics/window") } };

  static async #run(): Promise<void> {
    if (run.busy || whyClosed()) return;
    Object.assign(run, { results: [], busy: true });
    try {
      await run.window?.render();

      for await (const result of runChecks()) {
        run.results.push(result);
        await run.window?.render();
      }
    } finally {
      run.busy = false;
    }
    await run.window?.render();
  }

  static async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(run.results));
    notify("info", say("Diagnostics.copied"));
  }

  protected override _view(): object {
    run.window = this;
    const { results, busy } = run;
    const closed = whyClosed();
    const rows = Object.entries(ICONS).flatMap(([wanted, icon]) =>
      results
        .filter(({ status }) => status === wanted)
        .map((result) => ({
          ...result,
          icon,
          word: say(`Diagnostics.${wanted}`),
          text: say(`Diagnostics.${result.id}`),
        })),
    );
    const done = !busy && results.length > 0;
    const why = closed ? explain(closed) : busy && say("Diagnostics.running");
    return { why, rows, tally: done && tally(results), report: done && reportOf(results) };
  }
}
