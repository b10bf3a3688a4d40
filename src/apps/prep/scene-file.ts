import * as v from "valibot";
import { MIGRATIONS } from "../../data/migrations/list.ts";
import { latestVersion, upgrade, versionOf } from "../../data/migrations/upgrade.ts";
import { type FileFault, ownFileText, readOwnFile } from "../../data/own-file.ts";
import { type Data, is, isData, LIMITS, type Ref, same } from "../../rules/index.ts";

// A scene with its NPCs as plain data, apart from any world.

const FORMAT = "fourfold-scene";
const VERSION = latestVersion(MIGRATIONS);

const id = v.pipe(v.string(), v.regex(/^[\dA-Za-z]{16}$/));
const name = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LIMITS.text));
const img = v.nullish(v.string());
const system = v.custom<Data>(isData);
const item = v.object({ _id: id, name, type: v.string(), img, sort: v.optional(v.number(), 0), system });
const items = v.pipe(
  v.array(item),
  v.maxLength(LIMITS.aspectsInPlay),
  v.check((all) => new Set(all.map(({ _id }) => _id)).size === all.length),
);
const token = v.object({ name: v.nullish(v.string()), actorLink: v.boolean(), texture: v.object({ src: img }) });
/** `ref` is what the rest of the bundle calls it. */
const actorOfType = (type: string) =>
  v.object({
    ref: v.pipe(is.ref, v.nonEmpty()),
    name,
    type: v.literal(type),
    img,
    system,
    items,
    prototypeToken: v.optional(token),
  });

const bundle = v.object({
  scene: actorOfType("situation"),
  npcs: v.pipe(
    v.array(actorOfType("npc")),
    v.maxLength(LIMITS.combatants),
    v.check((all) => new Set(all.map(({ ref }) => ref)).size === all.length),
  ),
});

export type SceneBundle = v.InferOutput<typeof bundle>;
export type BundledActor = SceneBundle["scene"];

/** An actor's stored data by its address, or undefined. */
type Library = (ref: Ref) => unknown;

/** A copy of plain data with each text passed through `change`. */
function rewrite<T>(value: T, change: (text: string) => string): T;
function rewrite(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((each) => rewrite(each, change));
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, rewrite(each, change)]));
}

/** The actor that an address names, itself or by one of its items, or "". */
const actorIn = (text: string): Ref =>
  /^((?:Scene\.\w+\.Token\.\w+\.)?Actor\.\w+)(?:\.Item\.\w+)?$/.exec(text)?.[1] ?? "";

/** Gives actors other addresses, wherever they are named. */
const readdress = <T>(value: T, to: (actor: Ref) => Ref): T =>
  rewrite(value, (text) => (actorIn(text) ? to(actorIn(text)) + text.slice(actorIn(text).length) : text));

const rowsOf = (list: unknown): Data[] => (Array.isArray(list) ? list.filter(isData) : []);

function bundled(library: Library, ref: Ref, type: string): BundledActor | undefined {
  const data = library(ref);
  const parsed = v.safeParse(actorOfType(type), isData(data) && { ...data, ref });
  return parsed.success ? parsed.output : undefined;
}

/** A scene as it would be prepared: the library's NPCs stand for their copies, and it has not been played. */
export function bundleScene(library: Library, ref: Ref): SceneBundle | undefined {
  const stored = bundled(library, ref, "situation");
  if (!stored) return undefined;
  const npcs = new Map<Ref, BundledActor>();
  function gather(actor: Ref): Ref {
    const npc = npcs.has(actor) ? undefined : bundled(library, actor, "npc");
    if (!npc) return actor;
    const { copyOf: original } = npc.system;
    if (typeof original === "string" && original !== actor && library(original)) return gather(original);
    npcs.set(actor, npc);
    npcs.set(actor, { ...npc, system: readdress({ ...npc.system, copyOf: "" }, gather) });
    return actor;
  }
  const scene = readdress(stored, gather);
  const cast = rowsOf(scene.system.cast).filter(
    (guest, index, all) => all.findIndex(({ actor }) => actor === guest.actor) === index,
  );
  return {
    scene: { ...scene, system: { ...scene.system, cast, plays: 0, hadAspect: false } },
    npcs: [...npcs.values()],
  };
}

export const sceneFileText = (scene: SceneBundle): string => ownFileText(FORMAT, scene);

/** A key under `FOURFOLD.Prep.file`, and the place in the file that it is about. */
export interface SceneFault {
  fault: Exclude<FileFault, "notText"> | "invalid";
  path?: string;
}

/** What a subtype's model makes of some data. It throws if there is no such subtype, or the data cannot be one. */
type Cleaner = (kind: string, data: Data) => unknown;

/** Where a model has not kept what it was given, or undefined. */
function firstChange(given: unknown, kept: unknown, path: string): string | undefined {
  if (typeof given !== "object" || !given) return given === kept ? undefined : path;
  if (typeof kept !== "object" || !kept || Array.isArray(given) !== Array.isArray(kept)) return path;
  return Object.entries(given)
    .map(([key, value]) => firstChange(value, Reflect.get(kept, key), `${path}.${key}`))
    .find(Boolean);
}

/** Brings a bundle up to date in place, and finds the first thing in it that would not be stored as it is. */
function faultIn({ scene, npcs }: SceneBundle, clean: Cleaner): SceneFault | undefined {
  const actors = [{ actor: scene, at: "scene" }, ...npcs.map((actor, index) => ({ actor, at: `npcs.${index}` }))];
  const parts = actors.flatMap(({ actor, at }) => [
    { part: actor, kind: `Actor.${actor.type}`, path: at },
    ...actor.items.map((part, index) => ({ part, kind: `Item.${part.type}`, path: `${at}.items.${index}` })),
  ]);
  for (const { part, kind, path } of parts) {
    if ((versionOf(part.system) ?? 0) > VERSION) return { fault: "newer" };
    try {
      part.system = upgrade(MIGRATIONS, kind, part.system);
      const changed = firstChange(part.system, clean(kind, structuredClone(part.system)), `${path}.system`);
      if (changed) return { fault: "invalid", path: changed };
    } catch {
      return { fault: "invalid", path };
    }
  }
  return undefined;
}

export async function readSceneFile(file: Blob, clean: Cleaner): Promise<SceneBundle | SceneFault> {
  const read = await readOwnFile(FORMAT, file);
  if ("fault" in read) return { fault: read.fault === "notText" ? "foreign" : read.fault };
  const parsed = v.safeParse(bundle, read.data, { abortEarly: true });
  if (!parsed.success) return { fault: "invalid", path: v.getDotPath(parsed.issues[0]) ?? "scene" };
  return faultIn(parsed.output, clean) ?? parsed.output;
}

interface Destination {
  library: Library;
  /** Whether a map or a region exists. */
  has: (ref: Ref) => boolean;
  /** An address for a new actor: the one that it had, if that is free. */
  address: (old: Ref) => Ref;
}

/** The actors to create for a bundle, the scene first. An NPC whom the world has, just so, is not made again. */
export function unbundleScene({ scene, npcs }: SceneBundle, { library, has, address }: Destination): BundledActor[] {
  const fresh = npcs.filter((npc) => !same(npc, bundled(library, npc.ref, "npc")));
  const addresses = new Map([scene, ...fresh].map(({ ref }) => [ref, address(ref)]));
  const isThere = (ref: unknown): boolean => typeof ref === "string" && (addresses.has(ref) || has(ref));
  const { map, cards, cast, pins } = scene.system;
  const placed = {
    ...scene.system,
    map: isThere(map) ? map : "",
    cards: rowsOf(cards).map((card) => ({ ...card, region: isThere(card.region) ? card.region : "" })),
    cast: rowsOf(cast).filter(({ actor }) => isThere(actor)),
    pins: rowsOf(pins).filter(({ on }) => isThere(on)),
  };
  // A free invoke of a PC from another world would otherwise pass to the GM.
  const forParty = (each: BundledActor["items"][number]) => {
    const { invokes } = each.system;
    if (!Array.isArray(invokes)) return each;
    const holders = invokes.map((holder: string) => (!actorIn(holder) || isThere(holder) ? holder : "pcs"));
    return { ...each, system: { ...each.system, invokes: holders } };
  };
  return [{ ...scene, system: placed }, ...fresh].map((actor) =>
    readdress({ ...actor, items: actor.items.map(forParty) }, (ref) => addresses.get(ref) ?? ref),
  );
}
