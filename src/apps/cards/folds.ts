declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "fourfold.wholeCards": boolean;
  }
}

/** Whether this user plays from the sidebar, and wants what folds there to start open. */
export const wantsWholeCards = (): boolean => game.settings.get("fourfold", "wholeCards");

export function registerWholeCards(onChange: () => void): void {
  game.settings.register("fourfold", "wholeCards", {
    name: "FOURFOLD.Stage.whole.name",
    hint: "FOURFOLD.Stage.whole.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
    onChange,
  });
}
