import { refereesOnline } from "../referee/foundry-link.ts";
import type { Data } from "../rules/index.ts";
import { SCHEMA_VERSION } from "./fields.ts";
import { registerGuards } from "./migrations/guard.ts";
import { worldJobs, worldPacks } from "./migrations/jobs.ts";
import { MIGRATIONS } from "./migrations/list.ts";
import { migrateWorld, type Site } from "./migrations/runner.ts";
import { upgrade } from "./migrations/upgrade.ts";
import { MODELS } from "./models.ts";
import { saveFormat, worldFormat } from "./settings.ts";
import { notify, say } from "./words.ts";

/** Foundry drops unknown keys as it loads a document, and this is the only look at them that it allows. */
function migrateData(kind: string, source: Data): Data {
  try {
    const upgraded = upgrade(MIGRATIONS, kind, source);
    for (const key of Object.keys(source)) if (!(key in upgraded)) Reflect.deleteProperty(source, key);
    return Object.assign(source, upgraded);
  } catch (error) {
    console.error(`Fourfold | ${kind}`, error);
    return source;
  }
}

/** Has every model convert older data as it loads, whether from the world, a compendium or a file. */
export function registerMigrations(): void {
  for (const [name, models] of Object.entries(MODELS)) {
    for (const [type, model] of Object.entries(models))
      Object.assign(model, { migrateData: (source: Data) => migrateData(`${name}.${type}`, source) });
  }
  registerGuards();
}

let running: Promise<void> | undefined;

async function run(): Promise<void> {
  let bar: foundry.applications.ui.Notifications.Notification | undefined;
  const site: Site = {
    tab: foundry.utils.randomID(),
    eligible: () => refereesOnline()[0] === game.user.id,
    format: worldFormat,
    saveFormat,
    worldJobs,
    packs: worldPacks,
    progress(done, total) {
      bar ??= ui.notifications.info("FOURFOLD.Migration.progress", { localize: true, progress: true, console: false });
      bar.update({ pct: done / total });
    },
  };
  try {
    if (await migrateWorld(site, SCHEMA_VERSION)) notify("info", say("Migration.done"));
  } catch (error) {
    console.error("Fourfold |", error);
    notify("error", say("Migration.failed", { error: error instanceof Error ? error.message : "" }), true);
  } finally {
    bar?.remove();
  }
}

/** Saves the world in the current format, if it needs that and this is the active GM. */
export async function migrate(): Promise<void> {
  return (running ??= run().finally(() => (running = undefined)));
}
