import { isPlayable, type Ref } from "../../rules/index.ts";
import { cardEntity, refOf } from "./entity.ts";

/** Indexes that keep a command's cost apart from the size of the world. Each is built on first use. */
let openCards: Map<Ref, string> | undefined;
const openByKinds = new Map<string, Ref[]>();
let lastClosed: Ref = "";
let party: Ref[] | undefined;
let playersNpcs: Ref[] | undefined;

const isOpen = (message: ChatMessage.Implementation): boolean => isPlayable(cardEntity(message));

/** The open cards of some kinds, or with none named of all, oldest first. */
export function openCardRefs(...kinds: string[]): readonly Ref[] {
  openCards ??= new Map(game.messages.filter(isOpen).map((message) => [refOf(message), message.type]));
  const refs =
    openByKinds.get(kinds.join()) ??
    [...openCards].flatMap(([ref, kind]) => (kinds.length === 0 || kinds.includes(kind) ? ref : []));
  openByKinds.set(kinds.join(), refs);
  return refs;
}

/** Notes that a card is open as a `kind`, or without one that it is not. Says whether that is news. */
function noteOpen(ref: Ref, kind?: string): boolean {
  if (!openCards || openCards.get(ref) === kind) return false;
  if (kind) openCards.set(ref, kind);
  else openCards.delete(ref);
  openByKinds.clear();
  return true;
}

/** The card that closed last while this client watched, or "". */
export const lastClosedCard = (): Ref => lastClosed;

/** A duplicate keeps its items' ids and its owners. Unless someone plays it, it is a spare of the character it came from. */
function withoutSpares(characters: Actor.Implementation[]): Actor.Implementation[] {
  const assigned = new Set(game.users.map(({ character }) => character?.id));
  const players = game.users.filter(({ isGM }) => !isGM);
  const origin = (actor: Actor.Implementation): string =>
    [actor.items.contents[0]?.id ?? actor.id, ...players.map((user) => actor.testUserPermission(user, "OWNER"))].join();
  return [...Map.groupBy(characters, origin).values()].flatMap((twins) => {
    const played = twins.filter(({ id }) => assigned.has(id ?? ""));
    return played.length > 0 ? played : twins.toSorted((a, b) => a.name.length - b.name.length).slice(0, 1);
  });
}

/** An imported framework, or a character whom the old world's players could not see. It joins the party only with an owner. */
const isOffstage = (actor: Actor.Implementation): boolean =>
  !!foundry.utils.getProperty(actor, "flags.fourfold.offstage");

/** The characters that players own. In a world with no such character, all characters. */
export function partyRefs(): readonly Ref[] {
  if (party) return party;
  const characters = game.actors.filter((actor) => actor.type === "character");
  const played = withoutSpares(characters.filter((actor) => actor.hasPlayerOwner));
  party = (played.length > 0 ? played : characters.filter((actor) => !isOffstage(actor)))
    .toSorted((a, b) => a.name.localeCompare(b.name, "en"))
    .map(refOf);
  return party;
}

export const playersNpcRefs = (): readonly Ref[] =>
  (playersNpcs ??= game.actors.filter((actor) => actor.type === "npc" && actor.hasPlayerOwner).map(refOf));

export function registerIndexes(): void {
  const track = (message: ChatMessage.Implementation): void => {
    if (isOpen(message)) noteOpen(refOf(message), message.type);
    else if (noteOpen(refOf(message)) && message.type !== "initiative" && !cardEntity(message)?.parked)
      lastClosed = refOf(message);
  };
  Hooks.on("createChatMessage", track);
  Hooks.on("updateChatMessage", track);
  Hooks.on("deleteChatMessage", (message) => void noteOpen(refOf(message)));

  const forget = (): void => {
    party = undefined;
    playersNpcs = undefined;
  };
  for (const hook of ["createActor", "deleteActor", "createUser", "updateUser", "deleteUser"] as const)
    Hooks.on(hook, forget);
  Hooks.on("updateActor", (_, changed) => {
    if (Object.keys(changed).some((key) => !["_id", "_stats", "system"].includes(key))) forget();
  });
}
