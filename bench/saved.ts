// Turns a game in memory into a world that the sandbox can load.
import { SEATS, type WorldSnapshot } from "../sandbox/server/index.ts";
import { createData } from "../src/data/store/source.ts";
import { idOf, kindOf, LIMITS, parentOf, STORY } from "../src/rules/index.ts";
import type { Game } from "./games.ts";
import { times } from "./measure.ts";

// All that `createData` needs of Foundry. No text in these games needs escaping.
globalThis.foundry = { utils: { escapeHTML: (text) => text } };

/** `messages` fills the chat log up to that many, with copies of its first card. */
export function saved({ world, players }: Game, { messages: length = 0 } = {}): WorldSnapshot {
  const tops = [...world.entities.values()].filter(({ ref }) => !parentOf(ref));
  const all = (kind: string) =>
    tops.filter(({ ref }) => kindOf(ref) === kind).map((entity) => createData(entity, world.children(entity.ref)));
  const actors = all("Actor");
  const campaign = actors.find(({ type }) => type === "campaign");
  campaign.system.log = Object.fromEntries(world.records.map((record) => [`r${record.seq % LIMITS.log}`, record]));
  const users = structuredClone(Object.values(SEATS));
  for (const [index, { character }] of players.entries()) {
    const user = users.find(({ _id }) => _id === SEATS[`player${(index % 5) + 1}`]._id);
    user.character ??= idOf(character);
    actors.find(({ _id }) => _id === idOf(character)).ownership = { default: 0, [user._id]: 3 };
  }
  const played = all("ChatMessage");
  const copies = times(Math.max(0, length - played.length), (index) => ({
    ...played[0],
    _id: `copy${String(index).padStart(12, "0")}`,
  }));
  const rules = JSON.stringify(JSON.stringify(world.rules));
  return {
    users,
    actors,
    combats: all("Combat"),
    journal: [
      {
        _id: idOf(STORY),
        name: "The story so far",
        ownership: { default: 2 },
        pages: world.children(STORY).map((page) => createData(page, world.children(page.ref))),
      },
    ],
    messages: [...copies, ...played].map((message, index) => Object.assign(message, { timestamp: index + 1 })),
    settings: [{ _id: "rulesOfTheGame01", key: "fourfold.rules", value: rules }],
  };
}
