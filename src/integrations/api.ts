import type { FourfoldApi } from "../documents/api-types.ts";
import { makeCheck } from "../documents/checks.ts";
import { submit } from "../documents/submit.ts";

const api: FourfoldApi = {
  check: makeCheck,
  addAspect: async (text, { hidden = false } = {}) => submit({ type: "aspect.add", text, hidden }),
  show: async (item) => (await import("./show.ts")).show(item),
  use: async (stunt) => (await import("./use-stunt.ts")).useStunt(stunt),
};

export function registerApi(): void {
  Object.assign(game.system, { api });
  Hooks.on("fourfold.show", (item) => void api.show(item));
}
