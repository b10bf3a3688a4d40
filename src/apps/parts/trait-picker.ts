import { currentRules } from "../../data/settings.ts";
import { say } from "../../data/words.ts";
import {
  combinable,
  combined,
  type Command,
  controls,
  obstacleOf,
  type Person,
  type TraitChoice,
  traitChoices,
} from "../../rules/index.ts";
import { blankRollView, hasBlankTraits } from "./blank-roll-view.ts";
import { readLocal, REAL_DICE } from "../state/local.ts";
import { figure } from "../base/words.ts";
import type { Control, Switch, Viewer } from "../state/viewer.ts";

export function choiceName({ traits }: TraitChoice, person: Person): string {
  if (traits.length > 0) return traits.map(({ name }) => name).join(" + ");
  if (obstacleOf(person)) return person.name;
  return say(person.type === "npc" && currentRules().traits.length > 0 ? "Trait.plain" : "Trait.none");
}

export const choiceLabel = (choice: TraitChoice, person: Person): string =>
  `${choiceName(choice, person)} ${figure(choice.total)}`;

export interface TraitPicker {
  command: (traits: string[]) => Command;
  /** Which choices to put forward. The others stay one click away. */
  suggested?: (choice: TraitChoice) => boolean;
  /** Whether to put approaches down the side, for the sidebar. */
  narrow?: boolean;
  /** Keeps a menu of its own apart from the same one in another window. */
  scope?: string;
}

const combineKey = ({ ref }: Person): string => `${ref} combine`;

/** While someone combines two traits, the first click picks one and the second rolls both. */
function combiningView({ world }: Viewer, person: Person, cell: (choice: TraitChoice) => Cell) {
  const key = combineKey(person);
  const traits = readLocal(key) ? combinable(world, person).toSorted((a, b) => b.rating - a.rating) : [];
  const first = traits.find(({ ref }) => ref === readLocal(key));
  return traits.map((trait): Cell => {
    const own = { name: trait.name, total: figure(trait.rating), suggested: false };
    if (!first || first === trait) return { ...own, pick: { key, value: first ? "on" : trait.ref, on: !!first } };
    const { name, total, control } = cell(combined(world.rules, first, trait));
    return { ...own, total, label: `${name} ${total}`, ...(control && { control: { ...control, resets: key } }) };
  });
}

/** The switches beside someone's traits, where the rules have any. */
function waysView(viewer: Viewer, person: Person) {
  const { world, user } = viewer;
  const { combine, realDice } = world.rules;
  if (!(combine || realDice) || !controls(world, user, person.ref)) return undefined;
  return {
    combine: combinable(world, person).length > 1 && viewer.toggle(combineKey(person)),
    real: realDice && viewer.toggle(REAL_DICE),
  };
}

interface Cell {
  name: string;
  total: string;
  suggested: boolean;
  control?: Control & { resets?: string };
  draggable?: boolean;
  /** Picks it as the first of two. */
  pick?: Switch;
  label?: string;
  /** What it opens instead, while a trait of it has no rating yet. */
  blank?: object | undefined;
}

/** One click for every way that someone can roll. */
export function traitsView(
  viewer: Viewer,
  person: Person,
  { command, suggested, narrow = false, scope = "" }: TraitPicker,
) {
  const unrated = hasBlankTraits(viewer, person) && person;
  const { grid, singles } = traitChoices(viewer.world, person);
  const cell = (choice: TraitChoice): Cell => ({
    name: choiceName(choice, person),
    total: viewer.world.rules.traits.length + choice.ids.length > 0 ? figure(choice.total) : "",
    suggested: suggested?.(choice) ?? false,
    control: viewer.plain(command(choice.ids)),
    draggable: command(choice.ids).type === "check.start",
    blank: unrated ? blankRollView(viewer, unrated, choice, viewer.plain(command(choice.ids)), scope) : undefined,
  });
  const first = <T extends { suggested: boolean }>(cells: T[]): T[] =>
    cells.toSorted((a, b) => Number(b.suggested) - Number(a.suggested));
  const combining = combiningView(viewer, person, cell);
  const ordered = (combining.length > 0 ? [] : grid).toSorted(
    (a, b) => Number(b.every((each) => suggested?.(each))) - Number(a.every((each) => suggested?.(each))),
  );
  const rows = narrow ? (ordered[0] ?? []).map((_, column) => ordered.flatMap((row) => row[column] ?? [])) : ordered;
  const [rowTrait, columnTrait] = narrow ? [1, 0] : [0, 1];
  return {
    narrow,
    columns: rows[0]?.map(({ traits }) => traits[columnTrait]),
    rows: rows.map((row) => ({ trait: row[0]?.traits[rowTrait], cells: row.map(cell) })),
    singles: combining.length > 0 ? combining : first(singles.map(cell)),
    ways: waysView(viewer, person),
  };
}
