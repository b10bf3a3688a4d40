import { bindControls } from "./controls.ts";
import { keepLive } from "./live.ts";

interface App {
  readonly element: HTMLElement;
  readonly rendered: boolean;
  render: (options: { parts?: string[] }) => Promise<unknown>;
}

const stops = new WeakMap<App, () => void>();

/** For `_onRender`: makes an application's controls work, and redraws it when the game changes. */
export function goLive(app: App, parts?: string[]): void {
  bindControls(app.element);
  if (!stops.has(app))
    stops.set(
      app,
      keepLive(() => app.rendered && void app.render(parts ? { parts } : {})),
    );
}

/** For `_onClose`. */
export function goStill(app: App): void {
  stops.get(app)?.();
  stops.delete(app);
}
