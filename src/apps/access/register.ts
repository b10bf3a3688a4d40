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

export function registerAccess(): void {
  shareKeyboard(window);
  Hooks.on("openDetachedWindow", (_id, view) => shareKeyboard(view));
  game.keybindings.register("fourfold", "focusTracker", {
    name: "FOURFOLD.Access.focusTracker",
    editable: [{ key: "KeyK", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    onDown: focusTracker,
  });
  Hooks.once("ready", startAnnouncer);
}
