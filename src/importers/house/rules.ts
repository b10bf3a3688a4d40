import {
  isGraded,
  LIMITS,
  parseFormula,
  patch,
  type Rules,
  type Say,
  stressOf,
  validateRules,
} from "../../rules/index.ts";
import { type Note, note } from "../character.ts";
import { rawHtml } from "../html.ts";
import { aspectSlotOf, headingOf } from "../vocabulary.ts";
import type { ImportedRules } from "../world.ts";
import { House } from "./house.ts";
import { goesBy, isPlainFate, keysAmong, nearestPreset, presetSkills } from "./nearest.ts";
import { houseTracks } from "./tracks.ts";

const MOST = { traits: 100, aspects: 20, rungs: 40, groups: 40 };

/** A file's rules as Fourfold's. */
export interface HouseRules {
  rules: Rules;
  /** The key of the preset that they are built on, or "" if that is the world's own rules. */
  preset: string;
  remarks: string[];
  leftovers: Note[];
}

function houseGroups(house: House, skills: { name: string; group: string }[]): void {
  const { groups } = house.rules;
  const names = [...new Set(skills.map(({ group }) => group).filter(Boolean))];
  if (!house.adding) patch(groups, { grouping: "none", list: [] });
  if (names.length < 2) return;
  for (const name of names.filter((each) => !groups.list.some((row) => goesBy(row, each, house.say)))) {
    const traits = skills.flatMap((skill) => (skill.group === name && house.traitKey(skill.name)) || []);
    groups.list.push({ ...house.named(name, undefined, groups.list), traits, cost: 0 });
  }
  patch(groups, { grouping: "sum", list: house.within(groups.list, MOST.groups) });
}

function houseSkills(house: House, { skills, skillsLabel, columns }: ImportedRules): void {
  const { rules, say, adding } = house;
  const [list] = rules.traits;
  if (!list || !skills) return;
  const known = [...list.traits, ...presetSkills()];
  const traits = adding ? [...list.traits] : [];
  const keys = keysAmong(known, skills);
  for (const [index, { name }] of skills.entries()) {
    const twin = known.find((trait) => goesBy(trait, name, say)) ?? known.find(({ key }) => key === keys[index]);
    if (!traits.some((trait) => goesBy(trait, name, say) || (adding && trait.key === twin?.key)))
      traits.push({ attacks: true, defends: true, ...twin, ...house.named(name, twin, traits) });
  }
  // A new character's ratings fill the list in order, and the old list's order was only the alphabet's.
  const place = ({ key }: { key: string }): number =>
    list.traits.findIndex((trait) => trait.key === key) + 1 || MOST.traits + 1;
  list.traits = house.within(
    traits.toSorted((a, b) => place(a) - place(b)),
    MOST.traits,
  );
  list.ratings = list.ratings.slice(0, list.traits.length);
  list.columns &&= columns ?? true;
  if (skillsLabel && headingOf(skillsLabel) !== "skills") list.name = skillsLabel.slice(0, LIMITS.text);
  houseGroups(house, skills);
}

function houseAspects(house: House, names: string[]): void {
  const { rules, base, say } = house;
  const slots = house.adding ? rules.aspects : [];
  for (const name of names) {
    const known = base.aspects.find((slot) => goesBy(slot, name, say) || slot.key === aspectSlotOf(name));
    if (!slots.some((slot) => goesBy(slot, name, say))) slots.push(house.named(name, known, slots));
  }
  rules.aspects = house.within(slots, MOST.aspects);
}

function houseLadder(house: House, words: { value: number; name: string }[]): void {
  const { ladder } = house.rules;
  const rungs: typeof ladder.rungs = [];
  for (const { value, name } of words)
    rungs.push({
      ...house.named(
        name,
        ladder.rungs.find((rung) => goesBy(rung, name, house.say)),
        rungs,
      ),
      value,
    });
  ladder.rungs = house.within(rungs, MOST.rungs);
}

const NAMED_DICE = new Map<string, Rules["dice"]>([
  ["4df", "4dF"],
  ["2d6-7", "2d6"],
  ["d6-d6", "d6-d6"],
  ["1d6-1d6", "d6-d6"],
]);

/** The rules have one kind of dice, so the first that can be thrown here is taken. */
function houseDice({ rules, leftovers }: House, formulas: string[]): void {
  const formula = formulas.find((each) => each.length <= 60 && parseFormula(each));
  const dice = NAMED_DICE.get((formula ?? "4df").toLowerCase().replaceAll(" ", ""));
  patch(rules, { dice: dice ?? "own", formula: dice ? "" : formula });
  leftovers.push(...formulas.filter((each) => each !== formula).map((each) => note("dice", each)));
}

/** Takes out of the other options every trait that the list no longer has, and what modes add to a track that is gone. */
function forgetLostTraits({ rules }: House): void {
  const keys = new Set(rules.traits.flatMap(({ traits }) => traits.map(({ key }) => key)));
  const kept = (list: string[]): string[] => list.filter((key) => keys.has(key));
  const { initiative, surprise, recovery, groups } = rules;
  rules.initiative = { violent: kept(initiative.violent), nonviolent: kept(initiative.nonviolent) };
  rules.surprise = { ambush: kept(surprise.ambush), notice: kept(surprise.notice) };
  rules.defences = rules.defences
    .map(({ attack, by }) => ({ attack, by: kept(by) }))
    .filter(({ attack, by }) => keys.has(attack) && by.length > 0);
  recovery.traits = kept(recovery.traits);
  const [first, second] = stressOf(rules).kept ? rules.tracks : [];
  patch(groups, {
    firstTrack: first ? kept(groups.firstTrack) : [],
    secondTrack: second ? kept(groups.secondTrack) : [],
  });
  for (const group of groups.list) group.traits = kept(group.traits);
  rules.consequences = rules.consequences.filter(({ follows, more }) => !follows || more > 0 || keys.has(follows));
  for (const row of [...rules.tracks, ...rules.consequences]) {
    patch(row, { hitBy: kept(row.hitBy), follows: keys.has(row.follows) ? row.follows : "" });
    row.only &&= row.hitBy.length > 0;
  }
  if (rules.order === "rated" && rules.initiative.violent.length === 0) rules.order = "popcorn";
}

function build(house: House, imported: ImportedRules): Rules | undefined {
  const { rules } = house;
  houseSkills(house, imported);
  if (imported.aspects) houseAspects(house, imported.aspects);
  if (imported.tracks) houseTracks(house, imported.tracks);
  if (imported.ladder) houseLadder(house, imported.ladder);
  if (imported.dice) houseDice(house, imported.dice);
  patch(rules, { refresh: imported.refresh });
  patch(rules.stunts, { free: imported.freeStunts });
  const first = house.traitKey(imported.initiative ?? "");
  if (first) patch(rules, { order: "rated", initiative: { violent: [first], nonviolent: [first] } });
  else if (imported.initiative) house.leftovers.push(note("initiative", imported.initiative));
  forgetLostTraits(house);
  const checked = validateRules(rules);
  return "rules" in checked ? checked.rules : undefined;
}

/** Whether a file's lists can go into these rules. All of a game's rules start from a preset. */
export const canJoin = (rules: Rules, { complete, skills, tracks }: ImportedRules): boolean =>
  !complete &&
  (isPlainFate(rules) || !(skills ?? tracks?.some(({ follows }) => follows))) &&
  (!tracks || isGraded(rules));

/** A file's rules, as house rules on the nearest preset, or one of its lists in the world's `current` rules. */
export function fitRules(imported: ImportedRules, current: Rules, adding: boolean, say: Say): HouseRules {
  const joins = canJoin(current, imported);
  const [preset, base] = joins ? ["", current] : nearestPreset(imported, say);
  const house = new House(base, adding && joins, say);
  const rules = build(house, imported);
  const { remarks, leftovers } = house;
  if (rules) return { rules, preset, remarks, leftovers };
  return {
    rules: base,
    preset,
    remarks: [say("MoveIn.Remark.unplayable")],
    leftovers: [note("rules", "", rawHtml(imported))],
  };
}
