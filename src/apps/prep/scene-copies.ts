import { MODELS } from "../../data/models.ts";
import { whyClosed } from "../../data/settings.ts";
import { situationRefs } from "../../data/store/backlog.ts";
import { createAll, creation, whyNotSaved } from "../../data/store/batch.ts";
import { isActor } from "../../data/store/guards.ts";
import { documentAt } from "../../data/store/lookup.ts";
import { explain, notify, say } from "../../data/words.ts";
import { actorRef, type Data, idOf, type Ref, unusedName } from "../../rules/index.ts";
import { isIdTaken } from "../import/arrivals.ts";
import { bundleScene, readSceneFile, type SceneBundle, sceneFileText, unbundleScene } from "./scene-file.ts";

// Duplicates and files make documents as Foundry's own controls do, outside the log.

function storedActor(ref: Ref): unknown {
  const actor = documentAt(ref);
  return isActor(actor) ? actor.toObject() : undefined;
}

function freeAddress(old: Ref): Ref {
  const usable = /^Actor\.[\dA-Za-z]{16}$/.test(old) && !isIdTaken("Actor", idOf(old));
  return usable ? old : actorRef(foundry.utils.randomID());
}

function cleanedBy(kind: string, data: Data): unknown {
  const model: unknown = foundry.utils.getProperty(MODELS, kind);
  const made: unknown = typeof model === "function" && Reflect.construct(model, [data]);
  if (made instanceof foundry.abstract.DataModel) return made.toObject();
  throw new Error(`There is no model for ${kind}.`);
}

const HTML_FIELDS = new Set(["notes", "gmNotes", "description"]);

function withCleanHtml<T extends { system: Data; img?: string | null | undefined }>({ img, ...part }: T) {
  const fields = Object.entries(part.system).map(([key, value]) => [
    key,
    HTML_FIELDS.has(key) && typeof value === "string" ? foundry.utils.cleanHTML(value) : value,
  ]);
  return { ...part, ...(img && { img }), system: Object.fromEntries(fields) };
}

/** Adds a scene to the library with the NPCs that the world lacks, all or none. */
async function addScene(bundle: SceneBundle): Promise<void> {
  const closed = whyClosed();
  if (closed) return notify("warn", explain(closed));
  const taken = situationRefs().flatMap((ref) => game.actors.get(idOf(ref))?.name ?? []);
  const scene = { ...bundle.scene, name: unusedName(bundle.scene.name, taken) };
  const actors = unbundleScene(
    { ...bundle, scene },
    { library: storedActor, has: (ref) => !!documentAt(ref), address: freeAddress },
  );
  const data = actors.map(({ ref, items, ...actor }) => ({
    ...withCleanHtml(actor),
    _id: idOf(ref),
    items: items.map(withCleanHtml),
  }));
  const landing = await createAll([creation("Actor", data)]).catch(() => "nothing" as const);
  const problem = whyNotSaved(landing, say("Prep.notAdded", { name: scene.name }));
  notify(problem ? "warn" : "info", problem || say("Prep.added", { name: scene.name }));
}

function bundleOrSay(ref: Ref): SceneBundle | undefined {
  const bundle = bundleScene(storedActor, ref);
  if (!bundle) notify("warn", say("Refusal.gone"));
  return bundle;
}

export async function duplicateScene(ref: Ref): Promise<void> {
  const bundle = bundleOrSay(ref);
  if (bundle) await addScene(bundle);
}

export function saveScene(ref: Ref): void {
  const bundle = bundleOrSay(ref);
  const name = bundle?.scene.name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 80);
  if (bundle) foundry.utils.saveDataToFile(sceneFileText(bundle), "application/json", `scene-${name}.json`);
}

export async function openScene(file: File): Promise<void> {
  const read = await readSceneFile(file, cleanedBy);
  if ("fault" in read) notify("warn", say(`Prep.file.${read.fault}`, { name: file.name, path: read.path ?? "" }));
  else await addScene(read);
}
