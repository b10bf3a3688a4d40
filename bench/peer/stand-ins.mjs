// Parts of Foundry that Fate Core Official reaches for and the sandbox leaves out. None does work on a timed path,
// except `duplicate`, which Foundry also makes through JSON.
function idle() {}

Object.assign(foundry.utils, { duplicate: (data) => JSON.parse(JSON.stringify(data)), debouncedReload: idle });
Object.assign(foundry, { appv1: { sheets: { ActorSheet: idle, ItemSheet: idle } } });
Object.assign(foundry.applications, {
  settings: { menus: { FontConfig: { getAvailableFonts: () => Object.keys(CONFIG.fontDefinitions) } } },
});
Object.assign(globalThis, { jQuery: idle });
Object.assign(canvas, { drawings: undefined });

Hooks.once("setup", () => Object.assign(game.users, { current: game.user }));
Hooks.once("renderActorDirectory", (directory) => {
  foundry.applications.sidebar.tabs.ActorDirectory = directory.constructor;
});
