import { isElement } from "../apps/base/elements.ts";
import { figure } from "../apps/base/words.ts";
import { notify, say } from "../data/words.ts";
import { tableCheck } from "../documents/checks.ts";
import { seenWorld } from "../documents/seen.ts";
import { decline, submit } from "../documents/submit.ts";
import { aspectsOn, sceneInPlay } from "../rules/index.ts";
import { type CheckText, readCheckText } from "./check-text.ts";

function describe({ action, traits, rating, difficulty }: CheckText): string {
  const subject = traits?.join() ?? (rating === undefined ? say("Habits.quickRoll") : figure(rating));
  const what = action ? say("Habits.withAction", { action: say(`Action.${action}`), what: subject }) : subject;
  return difficulty === undefined ? what : say("Habits.versus", { what, difficulty: figure(difficulty) });
}

/** Not a `button`, because a sheet that the reader cannot edit disables those. */
function link(kind: "check" | "aspect", text: string, label: string, tip: string): HTMLElement {
  const icon = document.createElement("i");
  Object.assign(icon, { className: `fa-solid ${kind === "check" ? "fa-dice" : "fa-note-sticky"}`, inert: true });
  const anchor = document.createElement("a");
  Object.assign(anchor, { className: `fourfold ff-text-link ff-${kind}-link`, role: "button", tabIndex: 0 });
  Object.assign(anchor.dataset, { [kind]: text, tooltipText: tip });
  anchor.append(icon, label);
  return anchor;
}

async function rollLink(text: string): Promise<unknown> {
  const request = readCheckText(text);
  return request ? tableCheck(request) : decline("badCheckText", { text });
}

async function addToScene(text: string): Promise<void> {
  const world = seenWorld();
  const known = aspectsOn(world, sceneInPlay(world)?.ref ?? "").some((aspect) => aspect.name === text);
  if (known) notify("info", say("Habits.onSceneAlready", { name: text }));
  else if ((await submit({ type: "aspect.add", text })).ok) notify("info", say("Habits.onScene", { name: text }));
}

async function follow(anchor: HTMLElement): Promise<void> {
  if (anchor.ariaBusy) return;
  const { check, aspect = "" } = anchor.dataset;
  anchor.ariaBusy = "true";
  await (check === undefined ? addToScene(aspect) : rollLink(check));
  anchor.ariaBusy = null;
}

function onUse(event: MouseEvent | KeyboardEvent): void {
  const anchor = isElement(event.target) ? event.target.closest<HTMLElement>(".ff-text-link") : null;
  if (!anchor || ("key" in event && !["Enter", " "].includes(event.key))) return;
  event.preventDefault();
  event.stopPropagation();
  if ("key" in event ? !event.repeat : event.detail < 2) void follow(anchor);
}

function onRender(element: HTMLElement): void {
  element.addEventListener("click", onUse);
  element.addEventListener("keydown", onUse);
}

/** `@Check[Agility + Covertly vs 9]{Leap the gap}` and `@Aspect[Blinding Smoke]`. The label is optional. */
export function registerLinks(): void {
  const links: foundry.applications.ux.TextEditor.EnricherConfig & { id: string } = {
    id: "fourfold.link",
    pattern: /@(Check|Aspect)\[([^[\]]*)](?:{([^{}]+)})?/g,
    onRender,
    async enricher([, kind, inner = "", label]) {
      const text = inner.replaceAll(/\s+/g, " ").trim();
      if (kind === "Aspect") return link("aspect", text, label ?? text, say("Habits.addTip", { name: text }));
      const request = readCheckText(text);
      if (!request) return link("check", text, label ?? text, say("Refusal.badCheckText", { text }));
      return link("check", text, label ?? describe(request), say("Habits.rollTip", { what: describe(request) }));
    },
  };
  CONFIG.TextEditor.enrichers.push(links);
}
