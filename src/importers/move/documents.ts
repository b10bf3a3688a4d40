import { type Data, isData, pick, same } from "../../rules/index.ts";
import { type ImportedCharacter, note } from "../character.ts";
import { systemOf } from "../formats/common.ts";
import { linkedId, ownershipOf } from "../formats/foundry.ts";
import { rawHtml } from "../html.ts";
import { isTrue, listOf, records, textOf } from "../values.ts";
import type { CarriedDocument, ImportedActor } from "../world.ts";
import type { Move } from "./move.ts";
import { INHERIT } from "./owners.ts";
import { type Sheet, sheetFor, tokenSettings } from "./people.ts";

// Foundry's own documents. They come as they are, but for their owners and what they hold of the old system.

/** The actors that come, by their ids in the file. */
type Cast = ReadonlyMap<string, { actor: ImportedActor; sheet: Sheet & { img: string } }>;

/** What an unlinked token keeps apart from its actor. */
function changesOf(
  move: Move,
  { actor, sheet }: { actor: ImportedActor; sheet: Sheet },
  character: ImportedCharacter,
): Data {
  const own = sheetFor(move, actor, character);
  const here = move.options.arrived.get(actor.id);
  // An actor that is here already may have changed since, so the token then shares no item with it.
  const base: Data[] = here ? move.options.itemsOf(here).map((_id) => ({ _id })) : sheet.items;
  const byId = new Map(base.map((item) => [item._id, item]));
  const ids = new Set(own.items.map(({ _id }) => _id));
  return {
    system: Object.fromEntries(
      Object.entries(own.system).filter(([field, value]) => !same(value, sheet.system[field])),
    ),
    items: [
      ...own.items.filter((item) => !same(item, byId.get(item._id))),
      ...base.flatMap(({ _id }) => (ids.has(_id) ? [] : { _id, _tombstone: true })),
    ],
  };
}

function tokenFor(move: Move, map: CarriedDocument, token: Data, cast: Cast): Data {
  const { _movementHistory, delta, ...rest } = token;
  const actorId = linkedId(token.actorId);
  const known = cast.get(actorId);
  const character = map.tokens[textOf(token._id)];
  const old = isData(delta) ? delta : {};
  if (!known && Object.keys(systemOf(old)).length > 0)
    move.leftovers.push(note("token", textOf(token.name), rawHtml(old)));
  if (!known && !move.options.arrived.has(actorId))
    move.remark(move.options.say("MoveIn.Remark.noActor"), textOf(token.name));
  const own = {
    ...pick(old, ["name", "img"]),
    ...(isData(old.ownership) &&
      known?.actor.role !== "container" && {
        ownership: move.owners.levels({ ...known?.actor.ownership, ...ownershipOf(old) }),
      }),
    ...(known && character && changesOf(move, known, character)),
  };
  return {
    ...tokenSettings(rest, known?.sheet.img ?? ""),
    actorId: actorId || null,
    delta: isTrue(token.actorLink) ? {} : own,
  };
}

/** A region can run a script, which was written for the old system. */
function withoutScripts(move: Move, region: Data): Data {
  const behaviors = records(region.behaviors, "behaviors").map((behavior) => {
    if (behavior.type !== "executeScript" && behavior.type !== "executeMacro") return behavior;
    move.remark(move.options.say("MoveIn.Remark.scripts"), textOf(region.name));
    return { ...behavior, disabled: true };
  });
  return { ...region, behaviors };
}

function pageFor({ owners, options }: Move, page: Data): Data {
  const text = isData(page.text) &&
    typeof page.text.content === "string" && { text: { ...page.text, content: options.clean(page.text.content) } };
  return { ...page, ...text, ownership: owners.levels(ownershipOf(page), INHERIT) };
}

export function moveDocument(move: Move, document: CarriedDocument, cast: Cast): void {
  const { documentName, data } = document;
  const each = (field: string, change: (child: Data) => Data): Data[] => listOf(data[field]).filter(isData).map(change);
  const changes: Record<typeof documentName, () => Data> = {
    Folder: () => ({}),
    RollTable: () => ({}),
    JournalEntry: () => ({ pages: each("pages", (page) => pageFor(move, page)) }),
    Playlist: () => ({ playing: false, sounds: each("sounds", (sound) => ({ ...sound, playing: false })) }),
    // Players would be taken to a map that came active.
    Scene: () => ({
      active: false,
      tokens: each("tokens", (token) => tokenFor(move, document, token, cast)),
      regions: each("regions", (region) => withoutScripts(move, region)),
    }),
  };
  move.add(documentName, documentName, document, { ...data, ...changes[documentName]() });
}
