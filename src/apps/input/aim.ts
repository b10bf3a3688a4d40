import { actionAt, buttonAt, isElement } from "../base/elements.ts";

/** For this many milliseconds, a control that has arrived under a still pointer cannot be what a press was meant for. */
const REACTION = 500;
/** A hand that presses a button shakes the pointer by less than this many pixels. */
const TREMOR = 2;

/** Where the pointer rests, what is under it, and when that arrived unasked. */
let aim: { page: Document; x: number; y: number; meaning: string; since: number } | undefined;
let strayed = false;
let watching = false;
/** The `data-action` of the button that was last pressed. Foundry reads it only on the release. */
let pressedAction = "";

/** What a press would do. A repeatable control stays the same control, whichever step it is at. */
function meaningAt(target: unknown): string {
  const button = buttonAt(target);
  if (!button?.closest(".fourfold")) return "";
  const { repeats, command, local, ...rest } = button.dataset;
  if (repeats !== undefined) return button.ariaLabel ?? button.textContent;
  return command ?? local ?? (actionAt(button) || [rest.open, rest.aim, rest.show, rest.picture].join());
}

function onMove({ target, clientX: x, clientY: y }: PointerEvent): void {
  const distance = aim ? Math.hypot(x - aim.x, y - aim.y) : Infinity;
  // Only a tool that places the pointer, such as voice control, moves it to where it already is.
  if (!isElement(target) || (distance > 0 && distance < TREMOR)) return;
  aim = { page: target.ownerDocument, x, y, meaning: meaningAt(target), since: -Infinity };
}

function notice(target: unknown): void {
  const meaning = meaningAt(target);
  if (aim && aim.meaning !== meaning) aim = { ...aim, meaning, since: performance.now() };
}

/** Call after a redraw, which may have changed what is under the pointer. */
export function watchAim(): void {
  if (!aim || watching) return;
  watching = true;
  requestAnimationFrame(() => {
    watching = false;
    notice(aim?.page.elementFromPoint(aim.x, aim.y));
  });
}

function actionUnder(target: unknown): string {
  const button = buttonAt(target);
  return button?.closest(".fourfold") ? actionAt(button) : "";
}

function onPress({ target, pointerType, timeStamp }: PointerEvent): void {
  pressedAction = actionUnder(target);
  notice(target);
  strayed = pointerType === "mouse" && !!aim?.meaning && timeStamp - aim.since < REACTION;
}

function onClick(event: MouseEvent): void {
  const action = actionUnder(event.target);
  const swapped = action !== "" && action !== pressedAction;
  if (!(strayed || swapped) || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
  buttonAt(event.target)?.animate({ opacity: [0.3, 1] }, REACTION);
}

/** Makes a press give nothing if its control has only just arrived under a still pointer, or became another action meanwhile. */
export function guardAim(view: Window): void {
  const early = { capture: true, passive: true };
  view.addEventListener("pointermove", onMove, early);
  view.addEventListener("pointerover", ({ target }) => notice(target), early);
  view.addEventListener("wheel", () => (aim = undefined), early);
  view.addEventListener("pointerdown", onPress, early);
  view.addEventListener("click", onClick, { capture: true });
}
