import type { Say } from "../rules/index.ts";

/**
 * What the GM runs in the old world. It only reads, and saves one file in the shape that `readFcoWorld` takes. Passwords,
 * modules' settings and the chat log stay out of it.
 */
export const exportMacro = (say: Say): string => `// ${say("MoveIn.macroComment")}
if (!game.user.isGM || game.system.id !== "fate-core-official")
  return ui.notifications.warn(${JSON.stringify(say("MoveIn.macroRefused"))});
const sources = (documents) => [...(documents ?? [])].map((each) => each.toObject());
const world = {
  title: game.world.title,
  settings: sources(game.settings.storage.get("world")).filter(({ key }) => key.startsWith("fate-core-official.")),
  users: sources(game.users).map(({ _id, name, role, character, flags }) =>
    ({ _id, name, role, character, flags: { "fate-core-official": flags?.["fate-core-official"] } })),
  packs: game.packs.filter(({ metadata }) => metadata.packageType === "world").map(({ metadata }) => ({ name: metadata.label })),
  messages: [],
};
const kinds = { folders: "Folder", actors: "Actor", items: "Item", scenes: "Scene", journal: "JournalEntry",
  tables: "RollTable", playlists: "Playlist", cards: "Cards", macros: "Macro", combats: "Combat" };
for (const [key, name] of Object.entries(kinds)) world[key] = sources(game.collections.get(name));
foundry.utils.saveDataToFile(JSON.stringify(world), "application/json", "world-for-fourfold.json");`;
