import { Snapshot, toUser } from "../../data/store/snapshot.ts";
import { namesInRow, say } from "../../data/words.ts";
import {
  boxesOf,
  economyOf,
  groupsOf,
  kindOfTrack,
  nameOf,
  previewPc,
  type Rules,
  scaleName,
  sharedTracks,
  specOf,
  type Track,
  tracksOf,
  traitsOf,
  usesScale,
  type World,
} from "../../rules/index.ts";
import { joined, signed } from "../base/words.ts";

function trackLine(world: World, track: Track) {
  const { shifts, boxes: points } = specOf(world, track);
  const kind = kindOfTrack(track);
  const boxes = boxesOf(world, track);
  const slot = kind?.absorbs === "aspect" || kind?.absorbs === "lastResort";
  const written = slot && !kind.namesAspect;
  const valued = !slot && boxes.some(({ value }) => value > 1);
  return {
    name: slot && shifts > 0 ? say("Harm.slot", { name: track.name, count: shifts }) : track.name,
    written,
    points: kind?.pool && say("TrackFacts.points", { count: points }),
    boxes: written ? [] : boxes.map(({ value }) => (valued ? value : "")),
  };
}

/** The sheet of a new character under these rules, as a picture with no controls. */
export function sampleSheetView(rules: Rules) {
  const { world, pc } = previewPc(new Snapshot(), toUser(game.user), rules, say);
  const traits = traitsOf(world, pc.ref).toSorted((a, b) => b.rating - a.rating);
  const rungs = (list: string) =>
    [
      ...Map.groupBy(
        traits.filter((trait) => trait.list === list),
        ({ rating }) => rating,
      ),
    ].map(([rating, alike]) => ({
      rating: signed(rating),
      names: namesInRow(alike.map(({ name }) => name)),
    }));
  const ways = ["boxes", "aspect", "lastResort", "costs"] as const;
  return {
    facts: joined(
      economyOf(world).resets && say("Sheet.refreshOf", { count: pc.refresh }),
      usesScale(rules) && scaleName(rules, 0, say),
      ...groupsOf(world, pc).map((group) => `${nameOf(group, say)} ${signed(group.rating)}`),
    ),
    aspects: rules.aspects.map((slot) => nameOf(slot, say)),
    lists: rules.traits.map((list) => ({ name: nameOf(list, say), rungs: rungs(list.key) })),
    tracks: ways
      .flatMap((way) => [...tracksOf(world, pc.ref, way), ...sharedTracks(world, pc.ref, way)])
      .map((track) => trackLine(world, track)),
  };
}
