import { type Ref, same, type Say } from "../../base/index.ts";
import { childrenOf } from "../../engine/index.ts";
import {
  type Beat,
  type Chapter,
  chaptersOf,
  chapterTitle,
  sceneInPlay,
  STORY,
  type Telling,
} from "../../model/index.ts";
import { EVERYONE, type Seen, seenBy } from "../../sight/index.ts";
import { isLooseEnd, looseEnds, sceneTelling } from "./standing.ts";

/** One entry, in its reader's language. */
export interface StoryLine extends Pick<Telling, "kind" | "said" | "aside"> {
  /** The beat, or "" for what is read from the game as it stands. */
  ref: Ref;
  /** The sentence, around the aspect that it names. */
  lead: string;
  aspect: string;
  tail: string;
  /** The same in one piece, without what players may not read, for the GM to reword. */
  wording: string;
  /** Whether players read less of it, or nothing. */
  secret: boolean;
  struck: boolean;
}

interface StoryScene {
  /** Its `aside` lists who was there. Absent for play between scenes. */
  heading: StoryLine | undefined;
  lines: StoryLine[];
}

/** Stands for the aspect while a sentence is translated. */
const GAP = "\u0000";

function sentenceOf({ kind, name, other, aspect, count, said, aside }: Telling, say: Say) {
  const unknown = say(kind === "scene" ? "Scene.untitled" : "Check.unseen");
  const words = { name: name || unknown, other: other || unknown, aspect: GAP, count };
  const sentence =
    kind === "note" || kind === "sceneBegan" ? "" : kind === "scene" ? words.name : say(`Story.told.${kind}`, words);
  const [lead = "", ...rest] = sentence.split(GAP);
  return { lead, aspect: rest.length > 0 ? aspect || say("Check.hiddenAspect") : "", tail: rest.join(""), said, aside };
}

function storyLine(beat: Pick<Beat, "told"> & Partial<Beat>, say: Say): StoryLine {
  const { ref = "", told, veiled, hidden = false, struck = false, text = "" } = beat;
  const { lead, aspect, tail, said } = sentenceOf(veiled ?? told, say);
  return {
    ref,
    kind: told.kind,
    ...(text
      ? { lead: text, aspect: "", tail: "", said: "", aside: told.kind === "scene" ? told.aside : "" }
      : sentenceOf(told, say)),
    wording: text || [lead + aspect + tail, said && say("Story.quote", { said })].join(" ").trim(),
    secret: hidden || (!!veiled && (!text || told.kind === "scene")),
    struck,
  };
}

/** A scene is headed by the beat that closes it, which knows its last name and all who came. */
function scenesOf(beats: Beat[], say: Say, running: StoryLine | undefined): StoryScene[] {
  let scene: StoryScene = { heading: undefined, lines: [] };
  const scenes = [scene];
  for (const beat of beats) {
    const { kind } = beat.told;
    if (kind !== "scene" && kind !== "sceneBegan") scene.lines.push(storyLine(beat, say));
    else {
      if (kind === "scene" && (beat.told.name || scene.lines.length > 0)) scene.heading = storyLine(beat, say);
      scenes.push((scene = { heading: undefined, lines: [] }));
    }
  }
  scene.heading = running;
  return scenes.filter(({ heading, lines }) => heading || lines.length > 0);
}

const RECALLED = 5;

/** How far back "Previously…" looks, past sessions in which nothing was played. */
const MOST_EMPTY = 3;

/** Rolls that changed nothing lasting are recalled only for want of better. */
const ROUTINE = new Set<Telling["kind"]>([
  "fight",
  "acted",
  "fail",
  "tie",
  "succeed",
  "style",
  "hit",
  "miss",
  "block",
  "aspect",
  "status",
  "treated",
  "removed",
  "refused",
  "declined",
]);

const isEvent = ({ told }: Beat): boolean => !isLooseEnd(told) && told.kind !== "scene" && told.kind !== "sceneBegan";

/** Whether anything has happened yet in a chapter, as far as this reader knows. */
export const hasEvents = (world: Seen, chapter: Ref): boolean =>
  world.truth.children(chapter).some((beat) => beat.type === "beat" && isEvent(beat) && !world.hides(beat.ref));

/** The last things of note before a session. It is read aloud, so the GM gets what everyone gets. */
export function previously(world: Seen, number: number, story = STORY): StoryLine[] {
  const everyone = seenBy(world.truth, EVERYONE, world.say);
  const earlier = chaptersOf(world, story).filter((chapter) => chapter.number < number);
  const last = earlier.slice(-MOST_EMPTY).findLast(({ ref }) => hasEvents(everyone, ref));
  const events = last ? childrenOf(everyone, last.ref, "beat").filter(isEvent) : [];
  const weight = ({ told, text }: Beat): number => (text || !ROUTINE.has(told.kind) ? 2 : Number(!!told.said));
  const chosen = new Set(events.toSorted((a, b) => weight(a) - weight(b)).slice(-RECALLED));
  return events.filter((beat) => chosen.has(beat)).map((beat) => storyLine(beat, world.say));
}

/** A session as one user may read it. The one that is being played ends with the game as it stands. */
export function readChapter(world: Seen, { ref, number }: Chapter) {
  const { say } = world;
  const playing = chaptersOf(world).at(-1)?.ref === ref;
  const beats = childrenOf(world, ref, "beat");
  const everyone = seenBy(world.truth, EVERYONE, say);
  const standing = (told: Telling, shown: Telling | undefined): StoryLine =>
    storyLine({ told, hidden: !same(told, shown) }, say);
  const ends = playing ? looseEnds(everyone) : {};
  return {
    title: chapterTitle(number, say),
    scenes: scenesOf(
      beats.filter(({ told }) => !isLooseEnd(told)),
      say,
      playing && sceneInPlay(world)
        ? standing(sceneTelling(world), world.user.gm ? sceneTelling(everyone) : sceneTelling(world))
        : undefined,
    ),
    open: playing
      ? Object.entries(looseEnds(world)).flatMap(([key, told]) =>
          told ? standing(told, world.user.gm ? ends[key] : told) : [],
        )
      : beats.filter(({ told }) => isLooseEnd(told)).map((beat) => storyLine(beat, say)),
  };
}
