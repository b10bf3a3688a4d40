import { say } from "../../data/words.ts";
import { type Chapter, parentOf, previously, readChapter, type StoryLine } from "../../rules/index.ts";
import { joined } from "../base/words.ts";
import type { Viewer } from "../state/viewer.ts";
import { filledSections, type PaperPart, type Run, runs } from "./paper.ts";

const secretRun = ({ secret }: StoryLine): Run | false => secret && { text: say("Aspect.mark.hidden"), as: "quiet" };

const storyRuns = (line: StoryLine): Run[] =>
  runs(
    { text: line.lead },
    { text: line.aspect, as: "aspect" },
    { text: line.tail + (line.said && ` ${say("Story.quote", { said: line.said })}`) },
    { text: line.aside, as: "quiet" },
    secretRun(line),
  );

const unstruck = (lines: StoryLine[]): Run[][] => lines.filter(({ struck }) => !struck).map(storyRuns);

/** A session. One that stands `alone` starts with "Previously…". */
export function chapterPart({ world }: Viewer, chapter: Chapter, alone: boolean): PaperPart {
  const { title, scenes, open } = readChapter(world, chapter);
  const recalled = alone ? previously(world, chapter.number, parentOf(chapter.ref)) : [];
  return {
    title,
    sections: [
      ...filledSections([{ heading: say("Story.previously"), lines: unstruck(recalled) }]),
      ...scenes.flatMap(({ heading, lines }) =>
        heading && !heading.struck
          ? {
              heading: heading.lead,
              note: joined(
                heading.aside && say("Story.with", { names: heading.aside }),
                heading.secret && say("Story.secret"),
              ),
              lines: unstruck(lines),
            }
          : filledSections([{ heading: "", lines: unstruck(lines) }]),
      ),
      ...filledSections([{ heading: say("Story.open"), lines: unstruck(open) }]),
    ],
  };
}
