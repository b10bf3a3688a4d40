import { asParagraph, type Data, isData, pick } from "../../rules/index.ts";
import { type ImportedCharacter, type Note, note, passage, type Term } from "../character.ts";
import { IMPORT_LIMITS, ImportError } from "../error.ts";
import { plain, rawHtml, readRich, safeHtml } from "../html.ts";
import { at, countOf, idFrom, isTrue, listOf, records, textOf, wholeOf } from "../values.ts";
import {
  blankWorld,
  CARRIED_DOCUMENTS,
  type ImportedActor,
  type ImportedCountdown,
  type ImportedUser,
  type ImportedWorld,
  joinWorlds,
  type Placement,
  type SceneAspect,
  sceneAspect,
} from "../world.ts";
import { portraitOf, systemOf } from "./common.ts";
import { readFcoSettings } from "./fco-lists.ts";
import { FCO, readFcoActor, readFcoEntries } from "./fco.ts";
import { carried, documentId, documentsIn, linkedId, placementOf, tokenActor, unplaced } from "./foundry.ts";

// A whole world of Fate Core Official, and its single documents other than characters.

const PLAYER = 2;
const OWNER = 3;

function aspectsIn(list: unknown, field: string): SceneAspect[] {
  return records(list, field)
    .filter(({ name, notes }) => textOf(name) || textOf(notes))
    .map(({ name, notes, free_invokes }) =>
      sceneAspect(textOf(name), { invokes: countOf(free_invokes), description: passage(safeHtml(notes)) }),
    );
}

/** One that showed only its boxes had a secret name, so it is hidden too. */
function countdownOf({ name, description, boxes, visible }: Data): ImportedCountdown {
  const title = readRich(name);
  return {
    name: title.lines.join(" "),
    description: [...passage(title.more ? title.html : ""), ...passage(safeHtml(description))],
    marks: listOf(boxes).map(isTrue),
    hidden: visible !== "visible",
  };
}

/** A map, and the scene that its aspects and notes make. `actors` are the world's, by their ids. */
export function readFcoScene(map: Data, actors: ReadonlyMap<string, Data> = new Map()): ImportedWorld {
  const document = carried("Scene", map);
  const flags = at(map.flags, FCO);
  for (const token of records(map.tokens, "tokens")) {
    const base = actors.get(linkedId(token.actorId));
    const actor = base && tokenActor(token, base);
    if (actor) document.tokens[textOf(token._id)] = sheetOf(actor);
  }
  const aspects = aspectsIn(at(flags, "situation_aspects"), "situation_aspects");
  const notes = passage(safeHtml(at(flags, "sceneNotes")));
  const scene = {
    id: idFrom("scene", document.id),
    name: textOf(map.name),
    map: document.id,
    aspects,
    countdowns: [],
    notes,
  };
  const rolls = listOf(at(flags, "rolls")).map((roll) =>
    asParagraph(`${textOf(at(roll, "speaker"))}: ${textOf(at(roll, "formula"))} = ${textOf(at(roll, "total"))}`),
  );
  return blankWorld("fco", {
    documents: [document],
    scenes: aspects.length + notes.length > 0 ? [scene] : [],
    leftovers: passage(rolls.join(""), "rolls", scene.name),
  });
}

const contentsOf = (item: Data): Data[] => records(at(systemOf(item).contents, "extras"), "contents");

/** What an extra holds becomes a container of its own. */
const emptied = (item: Data): Data => ({ ...item, system: { ...systemOf(item), contents: {} } });
const switchedOn = (item: Data): Data => ({ ...item, system: { ...systemOf(emptied(item)), active: true } });

/** The sheet of a character, or of a thing on a map, which is a heap of extras. */
function sheetOf(actor: Data): ImportedCharacter {
  const items = records(actor.items, "items");
  if (actor.type !== "Thing") return readFcoActor({ ...actor, items: items.map(emptied) });
  const container = systemOf(actor).container;
  const shell = at(container, "extra");
  const {
    extras: [own],
  } = readFcoEntries({}, isData(shell) && textOf(shell.name) ? [emptied(shell)] : []);
  const security = countOf(at(container, "security"));
  const holder = readFcoEntries({}, items.map(switchedOn));
  return {
    ...holder,
    name: textOf(actor.name),
    portrait: portraitOf(actor.img),
    notes: own?.description ?? [],
    // A container's notes could be read while it is locked.
    leftovers: [],
    gmNotes: [...holder.leftovers, ...passage(security > 0 ? asParagraph(String(security)) : "", "security")],
  };
}

/** A container for each of these extras that holds others, however deep. The owners of what is locked cannot look in. */
function containersIn(items: Data[], holder: Placement, depth = 0): ImportedActor[] {
  if (depth > IMPORT_LIMITS.depth) throw new ImportError("tooDeep", { limit: IMPORT_LIMITS.depth });
  return items.flatMap((item, index) => {
    const inside = contentsOf(item);
    if (inside.length === 0) return [];
    const contents = systemOf(item).contents;
    const locked = isTrue(at(contents, "locked"));
    const place = { ...unplaced("container", holder.id, item._id ?? index), ownership: locked ? {} : holder.ownership };
    const system = { container: { security: at(contents, "security"), extra: item } };
    const character = sheetOf({ ...item, type: "Thing", system, items: inside });
    const container = {
      ...place,
      role: "container",
      character,
      locked,
      token: {},
      extraIds: [],
    } satisfies ImportedActor;
    return [container, ...containersIn(inside, place, depth + 1)];
  });
}

/** An actor, with the containers that they carry. `played` says whether they are a player's, if that is known. */
export function readFcoActorWhole(actor: Data, played?: boolean): ImportedActor[] {
  const character = sheetOf(actor);
  const items = records(actor.items, "items");
  const token = isData(actor.prototypeToken) ? actor.prototypeToken : {};
  const thing = actor.type === "Thing";
  // Everyone owned a thing so as to take from it. Here that needs no owner, and one would keep it in every scene.
  const place = { ...placementOf(actor), ...(thing && { ownership: {} }) };
  const person = (played ?? (!character.npc && token.actorLink !== false)) ? "character" : "npc";
  const locked = thing && isTrue(at(systemOf(actor), "container", "locked"));
  const extraIds = items.map(({ _id }) => textOf(_id));
  return [
    { ...place, role: thing ? "container" : person, character, locked, token, extraIds },
    ...containersIn(items, place),
  ];
}

export function readFcoExtra(item: Data): ImportedWorld {
  const place = placementOf(item);
  const holder = readFcoEntries({}, [switchedOn(item)]);
  const items = [{ ...place, holder, picture: portraitOf(item.img) }];
  return blankWorld("fco", { items, actors: containersIn([item], { ...place, ownership: {} }) });
}

/** A setting is stored as JSON. */
function settingsIn(world: Data): Data {
  const own = documentsIn(world, "settings").filter(({ key, user }) => !user && textOf(key).startsWith(`${FCO}.`));
  const parsed = (value: unknown): unknown => {
    try {
      return typeof value === "string" ? JSON.parse(value) : value;
    } catch {
      return value;
    }
  };
  return Object.fromEntries(own.map(({ key, value }) => [textOf(key).slice(FCO.length + 1), parsed(value)]));
}

export const isFoundryWorld = (data: Data): boolean => ["settings", "users", "actors"].every((field) => field in data);

const isFcoActor = ({ type }: Data): boolean => type === FCO || type === "ModularFate" || type === "Thing";

/** Where some actor is a player's, the rest are NPCs. Otherwise each goes by its refresh and its token. */
function actorsIn(actors: Data[], users: ImportedUser[]): ImportedActor[] {
  const players = users.filter(({ gm }) => !gm);
  const isPlayed = (actor: Data): boolean => {
    const { id, ownership } = placementOf(actor);
    const minor = wholeOf(at(systemOf(actor), "details", "fatePoints", "refresh")) === 0;
    const owns = (user: ImportedUser): boolean => !minor && (ownership[user.id] ?? ownership.default) === OWNER;
    return actor.type !== "Thing" && players.some((user) => user.character === id || owns(user));
  };
  const known = actors.some(isPlayed);
  return actors.flatMap((actor) => readFcoActorWhole(actor, known ? isPlayed(actor) : undefined));
}

/** What Fourfold cannot use, each under its name. */
function restOf(world: Data): Note[] {
  const names = (list: unknown): string =>
    listOf(list)
      .map((each) => asParagraph(textOf(at(each, "name"))))
      .join("");
  const each = (field: string, term: Term, html: (data: Data) => string): Note[] =>
    documentsIn(world, field).map((data) => note(term, textOf(data.name), html(data)));
  const chat = listOf(world.messages).map((message) =>
    asParagraph(
      [at(message, "speaker", "alias"), at(message, "flavor"), at(message, "content")]
        .map(plain)
        .filter(Boolean)
        .join(": "),
    ),
  );
  const points = documentsIn(world, "users").filter(({ flags }) => countOf(at(flags, FCO, "gmfatepoints")) > 0);
  return [
    // The macro that made the file is no part of the game.
    ...each("macros", "oldMacro", ({ command }) => rawHtml(command)).filter(
      ({ html }) => !html.includes("world-for-fourfold"),
    ),
    ...each("cards", "cards", ({ cards }) => names(cards)),
    ...each("combats", "conflict", ({ combatants, flags }) => names(combatants) + rawHtml(at(flags, FCO))),
    ...each("packs", "compendium", () => ""),
    ...passage(chat.join(""), "chat"),
    ...points.map(({ name, flags }) =>
      note("gmPoints", textOf(name), asParagraph(textOf(at(flags, FCO, "gmfatepoints")))),
    ),
  ];
}

const FOLDERS = new Set<unknown>(["Actor", "Item", ...CARRIED_DOCUMENTS]);
const COLLECTIONS = [
  ["journal", "JournalEntry"],
  ["playlists", "Playlist"],
  ["tables", "RollTable"],
] as const;

export function readFcoWorld(world: Data): ImportedWorld {
  const settings = settingsIn(world);
  const [everyone, things] = [documentsIn(world, "actors"), documentsIn(world, "items")];
  const actors = everyone.filter(isFcoActor);
  if (Object.keys(settings).length + actors.length === 0) throw new ImportError("otherWorld");
  // Newer versions keep the world's lists on an item, and leave the settings that held them empty.
  const store = things.find(({ _id }) => textOf(settings.wid) === `Item.${textOf(_id)}`);
  if (textOf(settings.wid) && !store) throw new ImportError("damaged", { field: textOf(settings.wid) });
  const lists = store ? pick(systemOf(store), ["skills", "aspects", "tracks", "stunts", "defaults"]) : {};
  const extras = things.filter((item) => item !== store && item.type === "Extra");
  const users = documentsIn(world, "users").map((user) => ({
    id: textOf(user._id),
    name: textOf(user.name),
    // A GM owns all that they made, so someone whose role cannot be read must be given nothing.
    gm: (wholeOf(user.role) ?? Infinity) > PLAYER,
    character: linkedId(user.character),
  }));
  const foreign = [...everyone.filter((actor) => !isFcoActor(actor)), ...things.filter(({ type }) => type !== "Extra")];
  const own = blankWorld("fco", {
    name: textOf(world.title),
    users,
    actors: actorsIn(actors, users),
    game: {
      aspects: aspectsIn(settings.gameAspects, "gameAspects"),
      countdowns: records(settings.countdowns, "countdowns").map(countdownOf),
      notes: [...passage(safeHtml(settings.gameTime), "gameTime"), ...passage(safeHtml(settings.gameNotes))],
    },
    documents: [
      ...documentsIn(world, "folders").flatMap((folder) => (FOLDERS.has(folder.type) ? carried("Folder", folder) : [])),
      ...COLLECTIONS.flatMap(([field, name]) => documentsIn(world, field).map((document) => carried(name, document))),
    ],
    leftovers: [...foreign.map((data) => note("foreign", textOf(data.name), rawHtml(data))), ...restOf(world)],
  });
  const byId = new Map(actors.map((actor) => [documentId(actor), actor]));
  const maps = documentsIn(world, "scenes").map((map) => readFcoScene(map, byId));
  return joinWorlds([own, readFcoSettings({ ...settings, ...lists }), ...extras.map(readFcoExtra), ...maps]);
}
