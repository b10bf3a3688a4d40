import { type Data, groupingOf, isData, nameOf, type Person } from "../../rules/index.ts";
import { blankCharacter } from "../character.ts";
import { fitCharacter, fitEntries } from "../fit/character.ts";
import type { NewItem } from "../fit/draft.ts";
import { fitLooseSkills } from "../fit/traits.ts";
import { portraitOf } from "../formats/common.ts";
import { FCO } from "../formats/fco.ts";
import { presetSkills } from "../house/nearest.ts";
import { isPicture } from "../html.ts";
import { aliasInWorld } from "../twins.ts";
import { at, fold, textOf } from "../values.ts";
import type { ImportedActor, ImportedItem } from "../world.ts";
import { idsFor, type Move } from "./move.ts";

const SORT_STEP = 100_000;
const FRIENDLY = 1;

/** Items as Foundry stores them. */
export const itemSources = (items: NewItem[], clean: (html: string) => string): Data[] =>
  items.map(({ id, ...item }, index) => ({
    ...item,
    _id: id,
    sort: (index + 1) * SORT_STEP,
    system: { ...item.system, description: clean(item.system.description ?? "") },
  }));

/** A token's settings, without what pointed into the old system. A bar would show what the old one did not. */
export function tokenSettings(token: Data, img: string): Data {
  const bar = (old: unknown): Data => ({
    attribute: textOf(at(old, "attribute")).includes("fatePoints") ? "fate" : null,
  });
  const texture = isData(token.texture) ? token.texture : {};
  const { [FCO]: _, ...flags } = isData(token.flags) ? token.flags : {};
  const src = portraitOf(texture.src) || img;
  return {
    ...token,
    flags,
    texture: { ...texture, ...(src && { src }) },
    ...("bar1" in token && { bar1: bar(token.bar1), bar2: bar(token.bar2) }),
  };
}

function typeOf({ options }: Move, { id, role, character }: ImportedActor): Person["type"] {
  const usual = role === "character" || (role === "framework" && !character.npc) ? "character" : "npc";
  return options.types.get(id) ?? usual;
}

/** An actor's sheet here, or that of one of its unlinked tokens. */
export function sheetFor(move: Move, actor: ImportedActor, character = actor.character) {
  const { rules, say, clean } = move.options;
  const type = typeOf(move, actor);
  const fitted = fitCharacter(character, { rules, type, say, portrait: true, newId: idsFor(actor.id) });
  const container = actor.role === "container";
  // Players could not read an NPC's aspects without the right to its sheet.
  const unseen = type === "npc" && !container && !move.owners.wasSeen(actor.ownership);
  const items = fitted.items.map((item): NewItem => {
    if (item.type === "aspect" && unseen) return { ...item, system: { ...item.system, hidden: true } };
    return item.type === "extra" && container ? { ...item, system: { ...item.system, gear: true } } : item;
  });
  const handles = new Set(items.map((item) => item.type === "trait" && item.system.key));
  const groups = groupingOf(rules).used && !groupingOf(rules).levels ? rules.groups.list : [];
  const system: Data = {
    ...fitted.system,
    notes: clean(fitted.system.notes),
    gmNotes: clean(fitted.system.gmNotes),
    groups: groups
      .filter(({ traits }) => traits.some((key) => handles.has(key)))
      .map(({ key }) => ({ key, rating: 0 })),
    ...(container && { thing: rules.things.find((kind) => kind.container)?.key ?? "container", locked: actor.locked }),
  };
  return {
    ...fitted,
    system,
    items: itemSources(items, clean),
    hides: unseen && items.some((item) => item.type === "aspect"),
  };
}

export type Sheet = ReturnType<typeof sheetFor>;

export function moveActor(move: Move, actor: ImportedActor): Sheet & { img: string } {
  const { say, face } = move.options;
  const { role, token } = actor;
  const sheet = sheetFor(move, actor);
  const { type, name, system, items } = sheet;
  const img = sheet.portrait || face(name, role === "container");
  const person = role === "character" || role === "npc";
  const folder =
    actor.folder || (person ? "" : move.folder("Actor", role === "framework" ? "frameworks" : "containers"));
  const usual = { name, ...(type === "character" && { actorLink: true, disposition: FRIENDLY }) };
  const prototypeToken = { ...usual, ...tokenSettings(token, img), ...(role === "container" && { actorLink: true }) };
  const offstage = type === "character" && !move.owners.wasSeen(actor.ownership);
  const flags = { fourfold: { ...(offstage && { offstage }), ...(person && { alias: aliasInWorld(actor) }) } };
  move.add(
    "Actor",
    person ? type : role,
    { ...actor, folder },
    { type, name, img, system, items, prototypeToken, flags },
  );
  if (person) for (const sentence of sheet.remarks) move.remark(sentence, name);
  for (const heading of sheet.leftovers) move.keep(heading, name);
  for (const { term } of actor.character.gmNotes) if (term) move.keep(say(`Import.Term.${term}`, { name: "" }), name);
  if (sheet.hides) move.remark(say("MoveIn.Remark.hiddenAspects"), name);
  if (offstage && person) move.remark(say("MoveIn.Remark.offstage"), name);
  if (role === "framework") move.remark(say("MoveIn.Remark.frameworks"));
  if (role === "container" && !actor.folder) move.remark(say("MoveIn.Remark.containers"), name);
  return { ...sheet, img };
}

/** An item for the directory. An extra keeps what it grants inside it. */
export function moveItem(move: Move, item: ImportedItem): void {
  const { rules, say, clean } = move.options;
  const draft = move.draft(item.id);
  // Whoever it is given to will have the world's traits, or else those that they were imported with.
  for (const trait of [...presetSkills(), ...rules.traits.flatMap(({ traits }) => traits)])
    draft.traits.set(fold(nameOf(trait, say)), { handle: trait.key, rating: 0, shift: 0 });
  draft.leftovers.push(...item.holder.leftovers);
  const { skills, tracks } = item.holder;
  const open = tracks.map((track) => ({ ...track, open: true }));
  // An NPC would leave a skill at 0 to its plain rating.
  fitEntries(draft, { ...item.holder, skills: [], stunts: [], tracks: [] });
  fitLooseSkills(draft, skills);
  fitEntries(draft, { ...blankCharacter(item.holder.source, ""), stunts: item.holder.stunts, tracks: open });
  const [own, ...granted] = draft.items;
  if (!own) return void move.leftovers.push(...draft.leftovers);
  const stored = (each: NewItem, more = ""): Data => ({
    ...each.system,
    grantedBy: "",
    description: clean((each.system.description ?? "") + more),
  });
  const grants = granted.map((each) => ({
    id: each.id,
    type: each.type,
    name: each.name,
    data: JSON.stringify(stored(each)),
  }));
  const { type, name } = own;
  const system = { ...stored(own, draft.rest()), ...(type === "extra" && { grants }) };
  const folder = item.folder || (type === "extra" || type === "aspect" ? "" : move.folder("Item", type));
  move.add(
    "Item",
    "item",
    { ...item, folder },
    { type, name, system, ...(isPicture(item.picture) && { img: item.picture }) },
  );
  for (const each of draft.leftovers) move.keep(draft.heading(each) || say("Import.unnamed"), name);
}
