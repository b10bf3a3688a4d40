import { notify, say } from "../../data/words.ts";
import { chaptersOf, findPerson, isType } from "../../rules/index.ts";
import { Viewer } from "../state/viewer.ts";
import { printPaper } from "./html.ts";
import { toMarkdown } from "./markdown.ts";
import { type PaperForm, PARTY } from "./menu.ts";
import type { Paper, PaperPart } from "./paper.ts";
import { personPart } from "./person-paper.ts";
import { scenePart } from "./scene-paper.ts";
import { chapterPart } from "./story-paper.ts";

const single = (layout: Paper["layout"], part: PaperPart): Paper => ({ title: part.title, layout, parts: [part] });

function paperOf(viewer: Viewer, subject: string): Paper {
  const { world } = viewer;
  if (subject === PARTY) {
    const party = world.party().flatMap((ref) => findPerson(world, ref) ?? []);
    return {
      title: say("Paper.party"),
      layout: "people",
      parts: party.map((person) => personPart(viewer, person, false)),
    };
  }
  const entity = world.get(subject);
  if (isType(entity, "character", "npc")) return single("people", personPart(viewer, entity, true));
  if (isType(entity, "situation", "campaign")) return single("cards", scenePart(viewer, entity));
  if (isType(entity, "chapter")) return single("story", chapterPart(viewer, entity, true));
  const parts = chaptersOf(world, subject).map((chapter) => chapterPart(viewer, chapter, false));
  return { title: say("Story.title"), layout: "story", parts: parts.filter(({ sections }) => sections.length > 0) };
}

/** Prints or saves something, as this user may see it. `opened` is the document of the sheet that asks. */
export async function putOnPaper(
  subject: string,
  form: PaperForm,
  ...opened: ConstructorParameters<typeof Viewer>
): Promise<void> {
  const paper = paperOf(new Viewer(...opened), subject);
  if (paper.parts.length === 0) return notify("warn", say("Paper.nothing"));
  if (form === "print") return printPaper(paper);
  const name = paper.title
    .replaceAll(/[\s"*/:<>?\\|]+/g, " ")
    .trim()
    .slice(0, 80);
  foundry.utils.saveDataToFile(toMarkdown(paper), "text/markdown", `${name}.md`);
}
