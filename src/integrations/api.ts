import * as v from "valibot";
import type { FourfoldApi, Reply } from "../documents/api-types.ts";
import { makeCheck } from "../documents/checks.ts";
import { reference } from "../documents/reference.ts";
import { decline, submit } from "../documents/submit.ts";
import { addPreset, addStuntEffect, addTheme, closeExtensions } from "./extensions.ts";
import { show } from "./show.ts";
import { useStunt } from "./use-stunt.ts";

async function playScene(situation: unknown): Promise<Reply> {
  const parsed = v.safeParse(reference, situation);
  return parsed.success ? submit({ type: "scene.play", situation: parsed.output }) : decline("malformed");
}

const api: FourfoldApi = {
  check: makeCheck,
  addAspect: async (text, options) => submit({ type: "aspect.add", text, hidden: options?.hidden ?? false }),
  playScene,
  show,
  use: useStunt,
  addPreset,
  addTheme,
  addStuntEffect,
};

export function registerApi(): void {
  Object.assign(game.system, { api });
  Hooks.once("setup", closeExtensions);
  Hooks.on("fourfold.show", (item) => void api.show(item));
}
