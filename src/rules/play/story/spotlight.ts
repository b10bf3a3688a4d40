import { parentOf, type Ref } from "../../base/index.ts";
import {
  type Card,
  type Change,
  childrenOf,
  find,
  findCard,
  type Listeners,
  type Tx,
  type World,
} from "../../engine/index.ts";
import {
  aspectsOn,
  beatRef,
  chaptersOf,
  hasRolled,
  parkedScenes,
  sceneInPlay,
  type Spotlight,
  STORY,
} from "../../model/index.ts";
import { seesCard } from "../../sight/index.ts";
import { beatId, nextBeatSort } from "./writing.ts";

// Keeps count, for the GM, of the PCs' rolls and of the uses of their aspects. An invoke is noted when its card closes,
// so that it writes nothing more itself, and until then it is read from the card.

type Counted = Pick<Spotlight, "rolled" | "invoked" | "compelled">;

const isPc = (world: World, ref: Ref): boolean => !!find(world, ref, "character");

function usesOn(world: World, card: Card): Omit<Counted, "rolled"> {
  const invoked = "entries" in card ? card.entries.filter(({ kind }) => kind === "invoke") : [];
  const compelled = card.type === "compel" && card.answer !== "withdrawn" ? [card.aspect] : [];
  const ofPcs = (aspects: Ref[]): Ref[] => [...new Set(aspects)].filter((ref) => isPc(world, parentOf(ref)));
  return { invoked: ofPcs(invoked.map(({ source }) => source)), compelled: ofPcs(compelled) };
}

/** A reroll is no new roll. */
function rollersOn(world: World, card: Card, before: Card | undefined): Ref[] {
  const known = new Set(before && "sides" in before ? before.sides.filter(hasRolled).map(({ id }) => id) : []);
  const sides = "sides" in card ? card.sides : [];
  return sides.filter((side) => hasRolled(side) && !known.has(side.id) && isPc(world, side.who)).map(({ who }) => who);
}

function count(tx: Tx, changes: Change[]): void {
  for (const { before, after: card } of changes) {
    if (!card || !("summary" in card)) continue;
    const was = before && "summary" in before ? before : undefined;
    const closes = !card.open && was?.open !== false;
    const counted = { rolled: rollersOn(tx, card, was), invoked: [], compelled: [], ...(closes && usesOn(tx, card)) };
    if (Object.values(counted).every(({ length }) => length === 0)) continue;
    const chapter = tx.children(STORY).at(-1);
    if (chapter?.type !== "chapter" || !tx.users().every((user) => !user.gm || seesCard(user, card))) continue;
    const ref = beatRef(chapter.ref, beatId(tx.context.id, card.ref, "spotlight"));
    if (!tx.get(ref)) tx.create<Spotlight>({ type: "spotlight", ref, sort: nextBeatSort(tx, chapter), ...counted });
  }
}

export const spotlighting: Listeners = {
  // What closes with a scene belongs before the beat that ends it.
  sceneEnding: (tx) => count(tx, tx.changes()),
  commandDone: (tx, { changes }) => count(tx, changes),
  playedAlone: (tx, { change }) => count(tx, [change]),
};

/** When an aspect was last used. */
export interface LastUse {
  session: number;
  /** The scene's name, or "" between scenes. */
  scene: string;
  /** Whether that is the session being played. */
  recent: boolean;
}

/** With so few points, one refused compel or one invoke leaves a PC with none. */
const SHORT = 1;

/** The newest use of each aspect. It goes back only until it has found them all. */
function lastUses(world: World, wanted: readonly Ref[]) {
  const last = { invoked: new Map<Ref, LastUse>(), compelled: new Map<Ref, LastUse>() };
  const chapters = chaptersOf(world).toReversed();
  function note(uses: Omit<Counted, "rolled">, when: LastUse): void {
    for (const how of ["invoked", "compelled"] as const)
      for (const ref of uses[how]) if (wanted.includes(ref) && !last[how].has(ref)) last[how].set(ref, when);
  }
  const now = { session: chapters[0]?.number ?? 0, scene: sceneInPlay(world)?.name ?? "", recent: true };
  for (const { name, held } of [{ name: now.scene, held: world.openCards() }, ...parkedScenes(world)])
    for (const card of held.flatMap((ref) => findCard(world, ref) ?? []))
      note(usesOn(world, card), { ...now, scene: name });
  for (const { ref, number: session } of chapters) {
    if (last.invoked.size + last.compelled.size === 2 * wanted.length) break;
    const recent = session === now.session;
    let scene = recent ? now.scene : "";
    for (const each of world.children(ref).toReversed()) {
      if (each.type === "spotlight") note(each, { session, scene, recent });
      else if (each.type === "beat" && each.told.kind === "scene") scene = each.told.name;
      else if (each.type === "beat" && each.told.kind === "sceneBegan") scene = "";
    }
  }
  return last;
}

/** Each PC with their aspects and when those were last used, and their rolls in this session. */
export function partySpotlight(world: World) {
  const rolled = childrenOf(world, chaptersOf(world).at(-1)?.ref ?? "", "spotlight").flatMap((each) => each.rolled);
  const party = world
    .party()
    .flatMap((ref) => find(world, ref, "character") ?? [])
    .map((pc) => ({
      pc,
      rolls: rolled.filter((ref) => ref === pc.ref).length,
      aspects: aspectsOn(world, pc.ref).filter(({ kind }) => kind !== "boost"),
    }));
  const { invoked, compelled } = lastUses(
    world,
    party.flatMap(({ aspects }) => aspects.map(({ ref }) => ref)),
  );
  const counts = party.map(({ rolls }) => rolls);
  return party.map(({ pc, rolls, aspects }) => ({
    pc,
    rolls,
    short: pc.points <= SHORT,
    fewest: rolls === Math.min(...counts) && rolls < Math.max(...counts),
    aspects: aspects.map((aspect) => ({
      aspect,
      invoked: invoked.get(aspect.ref),
      compelled: compelled.get(aspect.ref),
    })),
  }));
}
