import { refOf } from "../../data/store.ts";
import { say } from "../../data/words.ts";
import { fightOf, find, findCard, playsMember, type Ref } from "../../rules/index.ts";
import { cardView } from "../cards/card-view.ts";
import { templatePath, templatesLoaded } from "../drawing/templates.ts";
import { Board } from "../encounter/board.ts";
import { resumeViewer, type Viewer } from "../state/viewer.ts";

/** Changes that come within this many milliseconds are read out together, after the screen has been redrawn. */
const PAUSE = 400;
const MOST_REMEMBERED = 50;
const MOST_SHOWN = 10;

/** What was last true of each recent card or encounter, so that only news is read out. */
const known = new Map<Ref, string[]>();
const changed = new Set<Ref>();

/** A heading, then the outcomes. They come from this viewer's own drawing of a card, so they hold no secret. */
async function linesOf(viewer: Viewer, ref: Ref): Promise<string[]> {
  const { world, user } = viewer;
  if (find(world, ref, "encounter")) {
    const { fight, current } = new Board(viewer, fightOf(world, ref));
    if (!fight.running) return [];
    const round = say("Tracker.round", { round: fight.encounter.round });
    // A player's own turn comes as a notification.
    const told = !current || (!user.gm && playsMember(world, user, current));
    return told ? [round] : [round, say("Turn.of", { name: current.combatant.name })];
  }
  const card = findCard(world, ref);
  if (!card) return [];
  const drawing = document.createElement("template");
  drawing.innerHTML = await foundry.applications.handlebars.renderTemplate(
    templatePath("cards/card"),
    cardView(viewer, card),
  );
  const outcomes = [...drawing.content.querySelectorAll<HTMLElement>("[data-say]")];
  return [card.summary, ...outcomes.map((each) => `${each.dataset.say} ${each.textContent}`)];
}

async function announce(region: HTMLElement): Promise<void> {
  await templatesLoaded();
  const viewer = resumeViewer();
  const refs = [...changed];
  changed.clear();
  for (const ref of refs) {
    const lines = await linesOf(viewer, ref);
    const news = lines.filter((line) => !known.get(ref)?.includes(line));
    known.delete(ref);
    known.set(ref, lines);
    if (news.length === 0) continue;
    const entry = region.appendChild(document.createElement("div"));
    for (const line of new Set([...lines.slice(0, 1), ...news]))
      entry.appendChild(document.createElement("p")).textContent = `${line} `;
  }
  for (const ref of [...known.keys()].slice(0, -MOST_REMEMBERED)) known.delete(ref);
  for (const entry of [...region.children].slice(0, -MOST_SHOWN)) entry.remove();
}

/**
 * Reads outcomes and turns to screen readers. A card cannot do that itself: Foundry replaces it on every update, and it
 * can be on screen several times or not at all. Templates mark what to read with `data-say`, whose value goes first.
 */
export function startAnnouncer(): void {
  const region = document.body.appendChild(document.createElement("div"));
  Object.assign(region, { id: "fourfold-announcer", role: "log", ariaLive: "polite", ariaLabel: say("Access.log") });
  const note = (source: ChatMessage.Implementation | Combat.Implementation): void => {
    if (changed.size === 0) setTimeout(() => void announce(region), PAUSE);
    changed.add(refOf(source));
  };
  for (const hook of ["createChatMessage", "updateChatMessage", "updateCombat"] as const) Hooks.on(hook, note);
}
