/* oxlint-disable no-restricted-imports -- the sandbox has the only data fields that run without Foundry */
import * as containers from "../../sandbox/client/data/container-fields.ts";
import * as fields from "../../sandbox/client/data/fields.ts";
import { TypeDataModel } from "../../sandbox/client/data/model.ts";

globalThis.foundry = {
  data: { fields: { ...fields, ...containers } },
  abstract: { TypeDataModel },
  utils: { escapeHTML: String },
};

/** The data models, outside a browser. */
export const testModels = (await import("./models.ts")).MODELS;
