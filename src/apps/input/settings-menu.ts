interface Menu {
  name: string;
  label: string;
  hint: string;
  icon: string;
  restricted: boolean;
}

/** Adds a button to the settings that calls `open`, so that its window's code is fetched only when it is wanted. */
export function addMenu(key: string, menu: Menu, open: () => Promise<unknown>): void {
  // A settings menu must be an application.
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  game.settings.registerMenu("fourfold", key, { ...menu, type: Opener });
}
