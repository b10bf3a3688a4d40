import { type Card, hasEvents, previously, readChapter, stepsOf, STORY, type World } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";

/** Whether a card has been played on since the session began. */
function isOfThisSession(world: World, { ref }: Card): boolean {
  const last = world
    .log()
    .find((record) => record.type === "session.start" || stepsOf(record).some((step) => step.ref === ref));
  return last?.type !== "session.start";
}

/** What the Table opens a session with, until something happens in it or this user has read it. `shown` is the card in view. */
export function previouslyView(viewer: Viewer, shown: Card | undefined) {
  const { world } = viewer;
  const chapter = world.truth.children(STORY).at(-1);
  if (chapter?.type !== "chapter" || chapter.number === 0 || hasEvents(world, chapter.ref)) return undefined;
  if (shown && (shown.open || isOfThisSession(world, shown))) return undefined;
  const read = viewer.toggle(`${chapter.ref} recalled`);
  const lines = read.on ? [] : previously(world, chapter.number);
  return lines.length > 0
    ? { read, lines, open: readChapter(world, chapter).open.filter(({ secret }) => !secret) }
    : undefined;
}
