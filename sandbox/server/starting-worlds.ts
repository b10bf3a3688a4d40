import { asData, asRecords, type Data } from "../common/data.ts";
import { ADVENTURE_CONTENT, WORLD_COLLECTIONS } from "../common/hierarchy.ts";
import { isGM, LEVELS } from "../common/permissions.ts";
import type { WorldSnapshot } from "../common/protocol.ts";
import { SEATS } from "../common/seats.ts";
import type { SystemFolder } from "./system-folder.ts";

export function emptyWorld(): WorldSnapshot {
  const users: Data[] = structuredClone(Object.values(SEATS));
  return {
    settings: [],
    users,
    folders: [],
    actors: [],
    items: [],
    scenes: [],
    combats: [],
    journal: [],
    tables: [],
    playlists: [],
    macros: [],
    messages: [],
  };
}

/** The system's first Adventure, with its linked, friendly actors dealt to the players, and a blank scene. */
export function demoWorld({ manifest, packs }: SystemFolder): WorldSnapshot {
  const world = emptyWorld();
  const adventures = manifest.packs.filter(({ type }) => type === "Adventure").flatMap(({ name }) => packs[name] ?? []);
  const adventure = structuredClone(adventures[0] ?? {});
  for (const name of ADVENTURE_CONTENT) world[WORLD_COLLECTIONS[name]] = asRecords(adventure[WORLD_COLLECTIONS[name]]);

  const heroes = world.actors.filter(({ prototypeToken }) => {
    const { actorLink, disposition } = asData(prototypeToken);
    return actorLink === true && disposition === 1;
  });
  for (const [index, player] of world.users.filter((user) => !isGM(user)).entries()) {
    const hero = heroes[index];
    if (!hero) break;
    hero.ownership = { default: LEVELS.NONE, ...asData(hero.ownership), [String(player._id)]: LEVELS.OWNER };
    player.character = hero._id;
  }

  for (const scene of world.scenes) scene.active = false;
  const { distance, units } = manifest.grid;
  world.scenes.push({
    _id: "practiceBoard001",
    name: "Board",
    active: true,
    grid: { type: 1, size: 100, distance, units },
  });
  return world;
}
