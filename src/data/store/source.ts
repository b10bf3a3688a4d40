import { type Change, type Entity, type EntityOf, idOf, kindOf, parentOf, pick } from "../../rules/index.ts";

/** The entity fields that Foundry keeps itself, for each kind of document. All others are in `system`. */
const OUTSIDE: Record<string, string[]> = {
  Actor: ["name", "img"],
  Item: ["name", "sort"],
  ChatMessage: ["author", "whisper", "blind"],
  JournalEntryPage: ["name", "sort"],
  Combat: [],
  Token: ["x", "y", "elevation", "hidden"],
  Combatant: ["hidden", "defeated", "initiative"],
};

/** Fields that follow from others, and are never written. */
const derived = (kind: string): string[] => [
  "ref",
  "type",
  ...(kind === "Combatant" ? ["name", "actor", "token"] : []),
];

const linksOf = ({ actor, token }: EntityOf<"combatant">) => ({
  actorId: idOf(actor),
  tokenId: idOf(token) || null,
  sceneId: idOf(parentOf(token)) || null,
});

/** Document data that sets these fields of an entity. */
export function updateData(entity: Entity, fields: readonly string[]): Record<string, unknown> {
  const kind = kindOf(entity.ref);
  const outside = OUTSIDE[kind] ?? [];
  const inside = fields.filter((name) => !outside.includes(name) && !derived(kind).includes(name));
  return {
    _id: idOf(entity.ref),
    ...pick(
      entity,
      fields.filter((name) => outside.includes(name)),
    ),
    ...(inside.length > 0 && { system: pick(entity, inside) }),
    ...("summary" in entity &&
      fields.includes("summary") && { content: `<p>${foundry.utils.escapeHTML(entity.summary)}</p>` }),
    ...(entity.type === "combatant" && (fields.includes("actor") || fields.includes("token")) && linksOf(entity)),
    ...(entity.type === "encounter" && fields.includes("round") && { round: entity.round }),
    ...(entity.type === "encounter" && fields.includes("parked") && { active: !entity.parked }),
  };
}

/** Changes to a page's beats and spotlights, as it stores them. */
export function pageEntries(changes: readonly Omit<Change, "ref">[]): object {
  const entries: Record<string, Record<string, object>> = {};
  for (const { before, after, fields } of changes) {
    const entity = after ?? before;
    const stored = fields.filter((name) => !derived("Beat").includes(name));
    if (entity) (entries[`${entity.type}s`] ??= {})[idOf(entity.ref)] = after ? pick(after, stored) : _del;
  }
  return entries;
}

/** The token settings that every character starts with. */
export const pcToken = () => ({ actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY });

/** A character that a command makes belongs to its player, and the rest of the table may read it. */
const ownedBy = (player: string) => ({
  ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER, [player]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
  prototypeToken: pcToken(),
});

/** Document data for a new entity, with its new children inline. */
export function createData(entity: Entity, children: readonly Entity[] = []): Record<string, unknown> {
  const data = updateData(entity, Object.keys(entity));
  if (entity.type === "chapter") {
    const entries = pageEntries(children.map((after) => ({ before: undefined, after, fields: Object.keys(after) })));
    return {
      ...data,
      type: entity.type,
      title: { show: false },
      system: { number: entity.number, beats: {}, spotlights: {}, ...entries },
    };
  }
  const inline = children.map((child) => createData(child));
  if (entity.type === "character" && entity.player) Object.assign(data, ownedBy(entity.player));
  if (entity.type === "encounter") return { ...data, active: true, combatants: inline };
  return entity.type === "combatant"
    ? data
    : { ...data, type: entity.type, ...(inline.length > 0 && { items: inline }) };
}
