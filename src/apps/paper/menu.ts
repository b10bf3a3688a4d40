import { refOf } from "../../data/store/entity.ts";
import { say } from "../../data/words.ts";
import { CAMPAIGN, findPerson, sceneInPlay, STORY } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";

// The ways to ask for paper. All else in this folder is fetched on first use.

export type PaperForm = "print" | "markdown";

/** Stands for the whole party, where any other subject is a ref. */
export const PARTY = "party";

async function askForPaper(
  subject: string,
  form: PaperForm,
  ...opened: ConstructorParameters<typeof Viewer>
): Promise<void> {
  const { putOnPaper } = await import("./put-on-paper.ts");
  await putOnPaper(subject, form, ...opened);
}

/** The action of the buttons in `templates/paper/menu.hbs`. */
export async function toPaper(event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
  if (event.detail < 2) await askForPaper(dataset.subject ?? "", dataset.as === "print" ? "print" : "markdown");
}

/** A menu of what can be printed or saved, for `templates/paper/menu.hbs`. */
export function paperMenu(viewer: Viewer, key: string, rows: () => { subject: string; label: string }[]) {
  const toggle = viewer.toggle(`${key} paper`);
  return { toggle, rows: toggle.on && rows() };
}

/** What the Table offers. */
export function tablePaperMenu(viewer: Viewer) {
  const { world, user } = viewer;
  return paperMenu(viewer, "table", () => {
    const own = findPerson(world, user.character);
    return [
      ...(own ? [{ subject: own.ref, label: own.name }] : []),
      { subject: PARTY, label: say("Paper.party") },
      { subject: sceneInPlay(world)?.ref ?? CAMPAIGN, label: say("Paper.cards") },
      { subject: STORY, label: say("Story.title") },
    ];
  });
}

/** Entries for the menu in the title bar of an actor's sheet. */
export const paperControls = (actor: Actor.Implementation) =>
  (["print", "markdown"] as const).map((form) => ({
    action: form,
    icon: form === "print" ? "fa-solid fa-print" : "fa-solid fa-file-arrow-down",
    label: say(`Paper.${form}`),
    onClick: () => void askForPaper(refOf(actor), form, actor),
  }));
