import { say } from "../../data/words.ts";
import {
  blankRatings,
  type Command,
  controls,
  find,
  groupingOf,
  groupsOf,
  handleOf,
  lacksRatings,
  ladderWord,
  levelOf,
  modePointsLeft,
  nameOf,
  openRatings,
  type Pc,
  type Person,
  type Trait,
  type TraitChoice,
  type World,
} from "../../rules/index.ts";
import { figure, signed } from "../base/words.ts";
import { pickSwitch } from "../state/switches.ts";
import type { Control, Viewer } from "../state/viewer.ts";

// What a character who was made in a hurry fills in at the moment that it is wanted.

interface Filling {
  label: string;
  command: Command;
}

/** The ways to give a trait that has no rating one of those that are left. */
function fillingsOf(world: World, pc: Pc, trait: Trait): Filling[] {
  if (groupingOf(world.rules).levels) {
    const held = groupsOf(world, pc);
    if (levelOf(pc, held, handleOf(trait))) return [];
    const modes = world.rules.groups.list.filter(
      ({ traits, cost }) => traits.includes(trait.key) && cost <= modePointsLeft(world, pc),
    );
    return modes.flatMap((mode) =>
      [...new Set(openRatings(world, pc))].map((rating): Filling => ({
        label: `${nameOf(mode, say)} ${signed(rating)}`,
        command: { type: "group.take", actor: pc.ref, group: mode.key, rating, strict: true },
      })),
    );
  }
  const list = world.rules.traits.find(({ key }) => key === trait.list);
  if (!list || trait.grantedBy || find(world, trait.ref, "trait")?.rating !== 0) return [];
  return [...new Set(blankRatings(world, pc, list))].map((rating) => ({
    label: rungName(world, rating),
    command: { type: "pc.place", trait: trait.ref, rating },
  }));
}

/** A rating as the builder shows it. Only a trait that is rolled alone has a word on the ladder. */
export const rungName = ({ rules }: World, rating: number): string =>
  rules.traits.length > 1 ? figure(rating) : `${signed(rating)} ${ladderWord(rules, rating, say)}`.trim();

export const hasBlankTraits = ({ world, user }: Viewer, person: Person): person is Pc =>
  person.type === "character" && !!person.player && controls(world, user, person.ref) && lacksRatings(world, person);

/** The menu that a roll opens while a trait of it is unrated. The click that rates the last of them also rolls. */
export function blankRollView(viewer: Viewer, pc: Pc, { traits }: TraitChoice, roll: Control, scope: string) {
  const rows = traits
    .map((trait) => ({ name: trait.name, ways: fillingsOf(viewer.world, pc, trait) }))
    .filter(({ ways }) => ways.length > 0);
  if (rows.length === 0) return undefined;
  const toggle = pickSwitch(`${pc.ref} blank`, `${scope} ${JSON.stringify(roll.command)}`);
  const rolling = { ...roll, resets: toggle.key };
  return {
    toggle,
    rows: rows.map(({ name, ways }) => ({
      title: say("Builder.blank.rate", { name }),
      ways: ways.map(({ label, command }) => ({
        label,
        ...(rows.length > 1 ? { control: viewer.plain(command) } : { control: rolling, first: command }),
      })),
    })),
    roll: rolling,
  };
}
