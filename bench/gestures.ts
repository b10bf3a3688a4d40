// A user's click or typed line, and the frame that shows its result.
import type { Locator } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";

export interface Gesture {
  control: Locator;
  /** An expression that becomes true when the result is on the page. */
  shows: string;
  /** Where to click, from the control's corner. */
  position?: { x: number; y: number };
  /** Text to type first. The clock then starts at Enter. */
  text?: string;
}

/** Nobody reads a result and clicks again sooner. */
export const PAUSE = 500;

/** An expression for a promise of the page's clock, just after the first frame in which `shows` holds. */
export const frameThat = (shows: string): string => `new Promise((resolve, reject) => {
  const watcher = new MutationObserver(look);
  function look() {
    if (!(${shows})) return;
    watcher.disconnect();
    removeEventListener("input", look);
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now());
    requestAnimationFrame(() => channel.port2.postMessage(0));
  }
  watcher.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  // The browser's own checkboxes and number fields change with no mutation.
  addEventListener("input", look);
  setTimeout(() => watcher.disconnect() ?? reject(new Error("Never shown: " + ${JSON.stringify(shows)})), 30000);
})`;

/** Brings the pointer or the text into place and rests. Returns the input itself, which resolves with its time to the frame. */
export async function poise({ control, shows, position, text }: Gesture, rest = PAUSE): Promise<() => Promise<number>> {
  const page = control.page();
  await (text ? control.fill(text) : control.hover({ position }));
  await sleep(rest);
  const box = await control.boundingBox();
  const { x, y } = position ?? { x: box.width / 2, y: box.height / 2 };
  await page.evaluate(`{
    if (${shows}) throw new Error("Shown before the click: " + ${JSON.stringify(shows)});
    const input = new Promise((resolve) =>
      addEventListener("${text ? "keydown" : "pointerdown"}", resolve, { capture: true, once: true }),
    );
    globalThis.lap = Promise.all([input, ${frameThat(shows)}]).then(([{ timeStamp }, frame]) => frame - timeStamp);
    undefined;
  }`);
  return async () => {
    await (text ? page.keyboard.press("Enter") : page.mouse.click(box.x + x, box.y + y));
    return page.evaluate("lap");
  };
}
