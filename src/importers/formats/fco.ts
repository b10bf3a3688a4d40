import { asParagraph, type Data, isData, sum } from "../../rules/index.ts";
import {
  blankCharacter,
  entry,
  type ImportedCharacter,
  type ImportedSkill,
  type ImportedTrack,
  type Note,
  note,
  passage,
  stunt,
  type Term,
  track,
} from "../character.ts";
import { checkEntries, ImportError } from "../error.ts";
import { plain, rawHtml, safeHtml } from "../html.ts";
import { at, countOf, fold, isTrue, listOf, records, textOf, wholeOf } from "../values.ts";
import { headingOf, slotKind } from "../vocabulary.ts";
import { addSkill, numberFor, portraitOf, systemOf } from "./common.ts";

/** The system's id, which its flags and settings are kept under. */
export const FCO = "fate-core-official";

type Reader = (character: ImportedCharacter, data: Data, name: string, extra: number | null) => void;

const ACTIONS = [
  ["overcome", "overcome"],
  ["caa", "advantage"],
  ["attack", "attack"],
  ["defend", "defend"],
] as const;

const prose = (data: Data): Note[] => [...passage(safeHtml(data.description)), ...passage(safeHtml(data.notes))];

const passages = (data: unknown, fields: readonly (readonly [field: string, term: Term])[]): Note[] =>
  fields.flatMap(([field, term]) => passage(safeHtml(at(data, field)), term));

/** `box_values` has the real count, with what skills add. It can be missing. */
function marksOf(data: Data): boolean[] {
  const marks = listOf(data.box_values).map(isTrue);
  return marks.length > 0 ? marks : Array.from({ length: countOf(data.boxes) }, () => false);
}

const readAspect: Reader = (character, data, label, extra) => {
  const text = textOf(data.value);
  if (text) character.aspects.push({ ...entry(text, prose(data), extra), label });
  else character.leftovers.push(...passage(safeHtml(data.notes), "", label));
};

const readSkill: Reader = (character, data, name, extra) =>
  addSkill(character, entry(name, [...prose(data), ...passages(data, ACTIONS)], extra), data.rank);

const readStunt: Reader = (character, data, name, extra) => {
  const linked = textOf(data.linked_skill);
  character.stunts.push(
    stunt(entry(name, [...prose(data), ...passage(asParagraph(textOf(data.macro)), "macro")], extra), {
      bonus: numberFor(character, name, data.bonus) ?? 0,
      skill: linked === "Special" ? "" : linked === "None" ? null : linked || null,
      actions: ACTIONS.filter(([field]) => isTrue(data[field])).map(([, action]) => action),
      price: countOf(data.refresh_cost, 1),
      uses: marksOf(data),
    }),
  );
};

const TRACK_PROSE = [
  ["when_marked", "whenMarked"],
  ["recovery_conditions", "recovery"],
] as const;

const RECOVERIES = ["fleeting", "sticky", "lasting"] as const;

/** Each link adds its boxes to those of the lower ranks. */
function growthOf(links: Data[]): ImportedTrack["growth"] {
  const steps = links
    .map(({ rank, boxes }) => ({ rating: wholeOf(rank) ?? 0, boxes: countOf(boxes) }))
    .filter(({ boxes }) => boxes > 0)
    .toSorted((a, b) => a.rating - b.rating);
  return steps.map(({ rating }, index) => ({
    rating,
    boxes: sum(steps.slice(0, index + 1).map(({ boxes }) => boxes)),
  }));
}

const readTrack: Reader = (character, data, name, extra) => {
  const base = entry(name, [...prose(data), ...passages(data, TRACK_PROSE)], extra);
  const marks = marksOf(data);
  const shifts = countOf(data.harm_can_absorb);
  const links = records(data.linked_skills, `${name}.linked_skills`);
  const form = typeof data.aspect === "string" ? data.aspect : "";
  const written = isTrue(at(data.aspect, "when_marked")) || /when.marked/i.test(form);
  const named = isTrue(at(data.aspect, "as_name")) || /as.name|name as/i.test(form);
  const link = links.find(({ enables }) => isTrue(enables) === (written || named));
  const text = written ? textOf(at(data.aspect, "name")) : "";
  const gate = links.find(({ enables }) => isTrue(enables));
  const opens = (skill: ImportedSkill): boolean =>
    skill.name === gate?.linked_skill && skill.rank >= (wholeOf(gate.rank) ?? 0);
  // A track that has never been on an actor does not say whether it is in play.
  const open = typeof data.enabled === "boolean" ? data.enabled : !gate || character.skills.some(opens);
  const recovery: ImportedTrack["recovery"] =
    RECOVERIES.find((each) => textOf(data.recovery_type).toLowerCase() === each) ?? "";
  const fields = { open, recovery, follows: textOf(link?.linked_skill), from: wholeOf(link?.rank) ?? 0 };
  const rolls = data.rollable === "full" ? "marked" : data.rollable === "empty" ? "clear" : "never";
  const stays = recovery === "sticky" || recovery === "lasting";
  if (written && marks.length === 0) {
    character.tracks.push(track(base, slotKind(shifts), { ...fields, shifts, text, taken: text !== "" }));
  } else if (written || named || (stays && shifts > 1)) {
    const boxes = (marks.length > 0 ? marks : [false]).map((marked) => ({ worth: shifts, marked }));
    const taken = marks.includes(true) || text !== "";
    character.tracks.push(track(base, "condition", { ...fields, rolls, shifts, text, taken, boxes }));
  } else {
    const rising = data.label === "escalating";
    const each = shifts || countOf(data.label);
    const stress = shifts > 0 || (!stays && (rising || each > 0 || headingOf(name) === "harm"));
    const boxes = marks.map((marked, index) => ({ worth: rising ? index + 1 : each || 1, marked }));
    const growth = growthOf(links.filter((other) => fold(textOf(other.linked_skill)) === fold(fields.follows)));
    const kind = stress ? "stress" : rising ? "wealth" : "tally";
    character.tracks.push(track(base, kind, { ...fields, rolls, boxes, growth }));
  }
};

const MAPS = Object.entries({ aspects: readAspect, skills: readSkill, stunts: readStunt, tracks: readTrack });

/** An entry as a line of the notes, for one that cannot be used. */
const summary = (data: Data): string =>
  asParagraph([data.name, data.value, data.rank, at(data.aspect, "name")].map(textOf).filter(Boolean).join(": ")) +
  safeHtml(data.description);

/** Old versions split a name that held a full stop, and left its entry nested under the pieces. */
const brokenEntry = (data: Data): string => summary(data) + Object.values(data).filter(isData).map(summary).join("");

const ownerOf = (data: Data): string => textOf(data.extra_id ?? at(data.extra_tag, "extra_id"));

const EXTRA_ACTIONS = ACTIONS.map(([field, term]) => [field === "caa" ? "create" : field, term] as const);
const EXTRA_PROSE = [
  ["permissions", "permissions"],
  ["costs", "costs"],
] as const;

function readExtra(character: ImportedCharacter, item: Data): void {
  const [name, system] = [textOf(item.name), systemOf(item)];
  const description = [
    ...passage(safeHtml(at(system.description, "value"))),
    ...passages(system, EXTRA_PROSE),
    ...passages(system.actions, EXTRA_ACTIONS),
  ];
  character.extras.push({ ...entry(name, description), price: countOf(system.refresh) });
  const contents = listOf(at(system.contents, "extras")).filter(isData);
  const kept = isTrue(at(system.contents, "locked")) ? character.gmNotes : character.leftovers;
  kept.push(...passage(contents.map(summary).join(""), "contents", name));
  if (system.active !== false) return;
  const waiting = MAPS.flatMap(([field]) => records(system[field], `${name}.${field}`));
  character.leftovers.push(...passage(waiting.map(summary).join(""), "switchedOff", name));
}

/** An active extra's entries are on the actor too, with the current marks. Only one copy is read. */
function readEntries(character: ImportedCharacter, holder: Data, extras: Data[]): void {
  checkEntries(character, extras.length);
  for (const item of extras) readExtra(character, item);
  const indexes = new Map(extras.map((item, index) => [textOf(item._id) || index, index]));
  for (const [field, read] of MAPS) {
    const own = records(holder[field], field).map((data) => ({ data, extra: indexes.get(ownerOf(data)) ?? null }));
    const copied = new Set(own.map(({ extra }) => extra));
    const uncopied = extras
      .map(systemOf)
      .flatMap((system, extra) =>
        copied.has(extra) || system.active === false
          ? []
          : records(system[field], field).map((data) => ({ data, extra })),
      );
    for (const { data, extra } of [...own, ...uncopied]) {
      checkEntries(character, listOf(data.box_values).length);
      const name = textOf(data.name);
      if (name) read(character, data, name, extra);
      else character.leftovers.push(note("nameless", field, brokenEntry(data)));
    }
  }
}

/** What only Fate Core Official's own sheet has a place for. */
function readRest(character: ImportedCharacter, actor: Data): void {
  const budget = systemOf(actor).override;
  if (isTrue(at(budget, "active")))
    character.leftovers.push(
      note("budget", "", asParagraph(`${textOf(at(budget, "refresh"))} / ${textOf(at(budget, "skillPoints"))}`)),
    );
  character.gmNotes.push(
    ...passage(rawHtml(at(actor.flags, FCO, "shapes")), "shapes"),
    ...passage(
      listOf(actor.effects)
        .map((effect) => asParagraph(textOf(at(effect, "name"))))
        .join(""),
      "effects",
    ),
  );
}

/** Some of a world's skills, stunts, tracks or extras, read as if a nameless character had them. */
export function readFcoEntries(lists: Data, extras: Data[] = []): ImportedCharacter {
  const holder = blankCharacter("fco", "");
  readEntries(holder, lists, extras);
  return holder;
}

export function readFcoActor(actor: Data): ImportedCharacter {
  const system = systemOf(actor);
  if (Object.keys(system).length === 0) throw new ImportError("damaged", { field: "system" });
  const { details } = system;
  const character = blankCharacter("fco", textOf(actor.name));
  const number = (field: string): number | null => numberFor(character, field, at(details, "fatePoints", field));
  const html = (field: string): string => safeHtml(at(details, field, "value"));
  character.points = number("current");
  character.refresh = number("refresh");
  character.boosts = number("boosts") ?? 0;
  character.npc = character.refresh === 0;
  character.pronouns = plain(at(details, "pronouns", "value"));
  character.portrait = portraitOf(actor.img);
  character.notes.push(...passage(html("description"), "description"), ...passage(html("biography"), "biography"));
  const gmOnly = at(details, "notes", "GM");
  character[gmOnly && gmOnly !== "false" ? "gmNotes" : "notes"].push(...passage(html("notes")));
  readEntries(character, system, records(actor.items, "items"));
  readRest(character, actor);
  return character;
}

/** A framework is a character's starting point, with no fate points. */
export function readFcoFramework(framework: Data): ImportedCharacter {
  const character = blankCharacter("fco", textOf(framework.default_name));
  character.portrait = portraitOf(framework.img);
  character.notes.push(...passage(safeHtml(framework.default_description), "description"));
  readEntries(character, framework, records(framework.extras, "extras"));
  return character;
}
