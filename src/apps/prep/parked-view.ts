import { namesInRow, say } from "../../data/words.ts";
import { castOf, find, isPlaying, likelyToStay, parkedScenes, type Ref, sceneInPlay } from "../../rules/index.ts";
import { joined } from "../base/words.ts";
import { flagSwitch } from "../state/switches.ts";
import type { Viewer } from "../state/viewer.ts";

/** The parked scenes, the one that has waited longest first. */
export function parkedRows(viewer: Viewer, staying?: Ref[]) {
  const { world } = viewer;
  return parkedScenes(world).map(({ situation, name: old, people, held }) => {
    const name = find(world, situation, "situation")?.name ?? old;
    const pcs = people.flatMap((ref) => find(world, ref, "character")?.name ?? []);
    const round = held.map((ref) => find(world, ref, "encounter")?.round).find(Boolean);
    return {
      ref: situation,
      name,
      about: joined(namesInRow(pcs), !!round && say("Tracker.round", { round })),
      label: say("Prep.cutBackTo", { name }),
      cut: viewer.plain({ type: "scene.cut", situation, staying }),
    };
  });
}

/** The way to park the scene in play, and who would stay in it. */
export function parkingView(viewer: Viewer) {
  const { world } = viewer;
  if (!isPlaying(world)) return undefined;
  const situation = sceneInPlay(world)?.ref ?? "";
  const likely = likelyToStay(world);
  const party = castOf(world)
    .filter(({ ref }) => world.party().includes(ref))
    .map(({ ref, name }) => ({ ref, name, switch: flagSwitch(`${situation} stays ${ref}`, likely.includes(ref)) }));
  const staying = party.flatMap((pc) => (pc.switch.on ? pc.ref : []));
  return { party, staying, control: viewer.plain({ type: "scene.park", situation, staying }) };
}
