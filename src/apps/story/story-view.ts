import { say } from "../../data/words.ts";
import {
  type Chapter,
  chaptersOf,
  isInPack,
  parentOf,
  previously,
  readChapter,
  type StoryLine,
} from "../../rules/index.ts";
import { paperMenu } from "../paper/menu.ts";
import { readLocal } from "../state/local.ts";
import { pickSwitch } from "../state/switches.ts";
import type { Viewer } from "../state/viewer.ts";

/** The view state that says which entry the GM has opened. */
const EDITING = "story entry";

function entryOf(viewer: Viewer, line: StoryLine, editable: boolean) {
  const { ref: beat, struck, secret } = line;
  if (!editable || !beat) return line;
  const toggle = pickSwitch(EDITING, beat);
  return {
    ...line,
    toggle,
    tools: toggle.on && {
      reword: viewer.plain({ type: "story.reword", beat, text: "" }),
      add: line.kind !== "scene" && viewer.plain({ type: "story.add", after: beat, text: "" }),
      strike: viewer.plain({ type: "story.strike", beat, struck: !struck }),
      hide: viewer.plain({ type: "story.hide", beat, hidden: !secret }),
    },
  };
}

/** One session, for `templates/story/chapter.hbs`. `scope` tells apart the windows that show it. */
export function chapterView(viewer: Viewer, chapter: Chapter, scope: string) {
  const { world, user } = viewer;
  const packed = isInPack(chapter.ref);
  const editable = user.gm && !packed;
  const entry = (line: StoryLine) => entryOf(viewer, line, editable);
  const { title, scenes, open } = readChapter(world, chapter);
  return {
    title,
    paper:
      !packed &&
      paperMenu(viewer, scope, () => [
        { subject: chapter.ref, label: title },
        { subject: parentOf(chapter.ref), label: say("Story.title") },
      ]),
    previously: previously(world, chapter.number, parentOf(chapter.ref)),
    scenes: scenes.map(({ heading, lines }) => ({ heading: heading && entry(heading), lines: lines.map(entry) })),
    open: open.map(entry),
    add: editable && viewer.plain({ type: "story.add", after: chapter.ref, text: "" }),
  };
}

/** The view state that says which session the window shows. Without it, that is the one being played. */
export const TURNED_TO = "story page";

/** The story's window: one session, and the ways to the others. */
export function storyView(viewer: Viewer) {
  const chapters = chaptersOf(viewer.world);
  const turned = chapters.findIndex(({ ref }) => ref === readLocal(TURNED_TO));
  const at = turned < 0 ? chapters.length - 1 : turned;
  const last = chapters.length - 1;
  const turn = (to: number, icon: string, label: string) => ({
    icon,
    label,
    off: !chapters[to] || to === at,
    switch: {
      key: TURNED_TO,
      value: chapters[to] && to !== last ? chapters[to].ref : to < 0 ? readLocal(TURNED_TO) : "",
      on: false,
    },
  });
  const chapter = chapters[at];
  return (
    chapter && {
      ...chapterView(viewer, chapter, "story"),
      turns: last > 0 && [
        turn(0, "angles-left", say("Story.first")),
        turn(at - 1, "angle-left", say("Story.earlier")),
        turn(at + 1, "angle-right", say("Story.later")),
        turn(last, "angles-right", say("Story.latest")),
      ],
    }
  );
}
