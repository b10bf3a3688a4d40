import { documentAt } from "../../data/store/lookup.ts";
import { findCampaign, sceneInPlay, type World } from "../../rules/index.ts";
import { redrawSoon } from "../state/live.ts";
import { readLocal, writeLocal } from "../state/local.ts";
import { currentViewer, type Viewer } from "../state/viewer.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "fourfold.gathering": string;
  }
}

/** What lies in front: the Table, or the map with the hand and the open roll floating over it. */
export type Place = "table" | "map";

const LOOK = "look at";

const scenesEnded = (world: World): number => findCampaign(world)?.ended ?? 0;

/**
 * This playing of the scene, or this gap between two. The GM's call and each user's own look last no longer. A scene
 * that begins by itself goes on with the gap, and so takes nobody anywhere.
 */
function sittingOf(world: World): string {
  const scene = sceneInPlay(world);
  return scene && !scene.impromptu ? `${scene.ref}/${scene.plays}` : `after/${scenesEnded(world)}`;
}

const gathering = (): string => game.settings.get("fourfold", "gathering");

const hasMap = (): boolean => !game.settings.get("core", "noCanvas") && !!(canvas?.scene ?? game.scenes.active);

/** Where the GM last brought everyone. Until then, a scene without a map is played on the Table. */
function commonPlace(world: World): Place {
  if (findCampaign(world)?.making) return "table";
  const [place, sitting] = gathering().split(" ");
  if (sitting === sittingOf(world)) return place === "map" ? "map" : "table";
  const scene = sceneInPlay(world);
  if (scene && documentAt(scene.map)) return "map";
  // Once a scene has ended, the next is chosen at the Table.
  return (!scene || scene.impromptu) && scenesEnded(world) === 0 ? "map" : "table";
}

const lookAt = (world: World, place: Place): string => `${place} ${sittingOf(world)} ${gathering()}`;

export function placeInFront(world: World): Place {
  if (!hasMap()) return "table";
  return (["table", "map"] as const).find((place) => readLocal(LOOK) === lookAt(world, place)) ?? commonPlace(world);
}

/** The switch to the other place, and for the GM the call to this one. */
export function placeView({ world }: Viewer) {
  if (!hasMap()) return undefined;
  const here = placeInFront(world);
  return {
    other: { key: LOOK, value: lookAt(world, here === "map" ? "table" : "map") },
    bring: game.user.isGM && game.user.can("SETTINGS_MODIFY") && here,
  };
}

export function openTable(): void {
  writeLocal(LOOK, lookAt(currentViewer().world, "table"));
}

export function toggleTable(): void {
  const other = placeView(currentViewer())?.other;
  if (other) writeLocal(other.key, other.value);
}

/** The time makes each call a new one, so that it also fetches those who have wandered off since the last. */
export async function bringEveryone(place: Place): Promise<void> {
  await game.settings.set("fourfold", "gathering", `${place} ${sittingOf(currentViewer().world)} ${Date.now()}`);
}

export function registerPresence(): void {
  game.settings.register("fourfold", "gathering", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: redrawSoon,
  });
  for (const hook of ["canvasReady", "createScene", "deleteScene", "pauseGame"] as const) Hooks.on(hook, redrawSoon);
  // A GM who activates a map means it to be seen.
  Hooks.on("updateScene", (_scene, { active }, _options, user) => {
    if (active && user === game.user.id && game.user.can("SETTINGS_MODIFY")) void bringEveryone("map");
  });
}
