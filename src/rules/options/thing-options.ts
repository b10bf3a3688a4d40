import * as v from "valibot";
import { hasUniqueKeys, is } from "../base/index.ts";
import { named } from "./character-options.ts";

const thingKind = v.object({
  ...named,
  /** Ratings are as Fate gives them, like those of an NPC's template. */
  traits: is.list(v.object({ ...named, rating: is.whole() }), 40),
  tracks: is.list(v.object({ ...named, boxes: is.whole(0, 20) }), 10),
  /** How many of the rules' consequence slots it gets. */
  slots: v.optional(is.whole(0), 0),
  /** Whether anyone in its scene can take what it holds, unless it is locked. */
  container: v.optional(v.boolean(), false),
});

export type ThingKind = v.InferOutput<typeof thingKind>;

const rated = (ratings: Record<string, number>) => Object.entries(ratings).map(([key, rating]) => ({ key, rating }));

const READY: v.InferInput<typeof thingKind>[] = [
  {
    key: "ship",
    traits: rated({ speed: 3, handling: 2, guns: 2, lookout: 1 }),
    tracks: [
      { key: "hull", boxes: 4 },
      { key: "crew", boxes: 2 },
    ],
    slots: 2,
  },
  {
    key: "place",
    traits: rated({ defences: 3, supplies: 2, secrecy: 1 }),
    tracks: [{ key: "structure", boxes: 4 }],
    slots: 2,
  },
  {
    key: "organisation",
    traits: rated({ influence: 3, funds: 2, intelligence: 2, muscle: 1 }),
    tracks: [
      { key: "unity", boxes: 3 },
      { key: "standing", boxes: 3 },
    ],
    slots: 3,
  },
  { key: "container", traits: [], tracks: [], container: true },
];

/** The kinds of thing that can be a character. */
export const thingOptions = { things: v.optional(is.list(thingKind, 20), READY) };

export const MEANINGLESS_THINGS: [key: string, path: string, applies: (rules: { things: ThingKind[] }) => boolean][] = [
  [
    "repeatedKey",
    "things",
    ({ things }) => ![things, ...things.flatMap(({ traits, tracks }) => [traits, tracks])].every(hasUniqueKeys),
  ],
];
