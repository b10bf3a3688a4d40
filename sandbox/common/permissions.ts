import { asData, asNumber, asRecords, asText, type Data } from "./data.ts";
import type { WorldDocumentName } from "./hierarchy.ts";
import type { Action } from "./protocol.ts";

export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

/** The lowest role that has each permission. */
export const PERMISSION_ROLES: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  PING_CANVAS: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CONFIGURE: ROLES.TRUSTED,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
};

/** Whether a user has a permission, by the world's `core.permissions` setting or else by default. */
export function hasPermission(user: Data, permission: string, settings: Iterable<Data>): boolean {
  const stored = [...settings].find(({ key }) => key === "core.permissions");
  const roles = asData(JSON.parse(asText(stored?.value) || "{}"))[permission];
  if (user.role === ROLES.GAMEMASTER) return true;
  return Array.isArray(roles)
    ? roles.includes(user.role)
    : asNumber(user.role) >= (PERMISSION_ROLES[permission] ?? Infinity);
}

/** A document's source, with what is needed to find its owner. */
export interface Subject {
  documentName: string;
  source: Data;
  parent: Data | null;
  find: (documentName: WorldDocumentName, id: string) => Data | undefined;
  settings: () => Iterable<Data>;
}

export const isGM = (user: Data): boolean => asNumber(user.role) >= ROLES.ASSISTANT;

function listedLevel(user: Data, ownership: unknown): number {
  const levels = asData(ownership);
  return asNumber(levels[asText(user._id)], asNumber(levels.default));
}

function tokenLevel(user: Data, token: Data, find: Subject["find"]): number {
  const actor = find("Actor", asText(token.actorId));
  if (!actor) return LEVELS.NONE;
  const own = token.actorLink ? {} : asData(asData(token.delta).ownership);
  return listedLevel(user, { ...asData(actor.ownership), ...own });
}

export function ownershipLevel(user: Data, { documentName, source, parent, find }: Subject): number {
  if (isGM(user)) return LEVELS.OWNER;
  const ownerIf = (id: unknown, otherwise = LEVELS.NONE): number => (id === user._id ? LEVELS.OWNER : otherwise);
  switch (documentName) {
    case "User":
      return ownerIf(source._id);
    case "Setting":
      return ownerIf(source.user);
    case "ChatMessage":
    case "Macro":
      return ownerIf(source.author, listedLevel(user, source.ownership));
    case "Token":
      return tokenLevel(user, source, find);
    case "Combatant": {
      const tokens = asRecords(find("Scene", asText(source.sceneId))?.tokens);
      const token = tokens.find(({ _id }) => _id === source.tokenId);
      return tokenLevel(user, token ?? { actorId: source.actorId }, find);
    }
    case "Item":
    case "ActiveEffect":
      return listedLevel(user, (parent ?? source).ownership);
    case "JournalEntryPage": {
      const own = listedLevel(user, { default: LEVELS.INHERIT, ...asData(source.ownership) });
      return own === LEVELS.INHERIT ? listedLevel(user, parent?.ownership) : own;
    }
    default:
      return listedLevel(user, source.ownership);
  }
}

const CREATE_PERMISSIONS: Record<string, string> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
};
const PLAYERS_CREATE = new Set(["ChatMessage", "Macro", "Combatant", "Setting"]);
const PLAYERS_DELETE = new Set([...PLAYERS_CREATE, "Item", "JournalEntry"]);
const PLAYER_KEYS: Record<string, string[]> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags"],
  User: ["name", "avatar", "character", "color", "pronouns", "hotbar", "flags"],
};

export function mayModify(user: Data, action: Action, subject: Subject, changes: Data = {}): boolean {
  const { documentName, parent } = subject;
  if (documentName === "User" && (action !== "update" || "role" in changes)) return user.role === ROLES.GAMEMASTER;
  const may = (permission: string): boolean => hasPermission(user, permission, subject.settings());
  if (documentName === "Setting" && !subject.source.user) return may("SETTINGS_MODIFY");
  if (isGM(user)) return true;
  const creating = action === "create" && !parent && CREATE_PERMISSIONS[documentName];
  if (creating) return may(creating);
  const owns = ownershipLevel(user, subject) === LEVELS.OWNER;
  if (action === "update") {
    const keys = Object.keys(changes).filter((key) => key !== "_id");
    const allowed = PLAYER_KEYS[documentName];
    if (keys.some((key) => (allowed ? !allowed.includes(key) : key === "ownership" || key === "author"))) return false;
    return owns || documentName === "Combat";
  }
  if (parent && ["Item", "ActiveEffect", "JournalEntryPage"].includes(documentName)) return owns;
  return owns && (action === "create" ? PLAYERS_CREATE : PLAYERS_DELETE).has(documentName);
}
