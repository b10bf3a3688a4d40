import type { Data } from "../../common/data.ts";
import { ApplicationV2 } from "./application.ts";

/** The sandbox's own panels, which build their elements directly. */
export class PlainApplication extends ApplicationV2 {
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    const nodes = [result].flat().filter((node) => node instanceof Node);
    const scroll = content.querySelector(".scrollable")?.scrollTop ?? 0;
    content.replaceChildren(...nodes);
    if (scroll) content.querySelector(".scrollable")?.scrollTo(0, scroll);
  }
}

/** Opens a window around what `draw` returns. */
export function openWindow(options: Data, draw: () => unknown): Promise<ApplicationV2> {
  const app = new PlainApplication(options);
  app._renderHTML = async () => draw();
  return app.render({ force: true });
}
