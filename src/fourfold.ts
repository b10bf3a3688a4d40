import { registerCards } from "./apps/cards/presenter.ts";
import { registerDiagnostics } from "./apps/diagnostics/register.ts";
import { registerImport } from "./apps/import/register.ts";
import { registerSetup } from "./apps/setup/register.ts";
import { registerLiveViews } from "./apps/shared/live.ts";
import { registerTemplates } from "./apps/shared/templates.ts";
import { registerSheets } from "./apps/sheets/register.ts";
import { registerTable } from "./apps/table/register.ts";
import { registerTurnCalls } from "./apps/tracker/call.ts";
import { FourfoldTracker } from "./apps/tracker/tracker.ts";
import { registerModels } from "./data/models.ts";
import { registerSettings } from "./data/settings.ts";
import { registerIndexes } from "./data/store.ts";
import { registerDocuments } from "./documents/register.ts";
import { startWorld } from "./documents/start.ts";
import { registerIntegrations } from "./integrations/register.ts";
import { registerRuler } from "./integrations/ruler.ts";

Hooks.once("init", () => {
  registerModels();
  registerDocuments();
  registerSettings();
  registerIndexes();
  registerLiveViews();
  registerTemplates();
  registerCards();
  registerSheets();
  registerTable();
  registerSetup();
  registerImport();
  registerDiagnostics();
  registerIntegrations();
  registerRuler();
  registerTurnCalls();
  CONFIG.ui.combat = FourfoldTracker;
});

Hooks.once("ready", () => void startWorld());
