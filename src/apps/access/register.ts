import { guardAim } from "../input/aim.ts";
import { startAnnouncer } from "./announcer.ts";
import { focusTracker, shareKeyboard } from "./keyboard.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** New in Foundry 14. */
      openDetachedWindow: (id: string, view: Window) => void;
    }
  }
}

function watchInput(view: Window): void {
  shareKeyboard(view);
  guardAim(view);
}

export function registerAccess(): void {
  watchInput(window);
  Hooks.on("openDetachedWindow", (_id, view) => watchInput(view));
  game.keybindings.register("fourfold", "focusTracker", {
    name: "FOURFOLD.Access.focusTracker",
    editable: [{ key: "KeyK", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    onDown: focusTracker,
  });
  Hooks.once("ready", startAnnouncer);
}
