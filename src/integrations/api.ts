import type { FourfoldApi } from "../documents/api-types.ts";
import { makeCheck } from "../documents/checks.ts";
import { submit } from "../documents/submit.ts";
import { show } from "./show.ts";
import { useStunt } from "./use-stunt.ts";

const api: FourfoldApi = {
  check: makeCheck,
  addAspect: async (text, { hidden = false } = {}) => submit({ type: "aspect.add", text, hidden }),
  show,
  use: useStunt,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
  Hooks.on("fourfold.show", (item) => void api.show(item));
}
