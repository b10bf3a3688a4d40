import { type Say, sum } from "../base/index.ts";
import { childrenOf, type World } from "../engine/index.ts";
import { type Aspect, aspectsOn, openRatings, type Pc, type Trait } from "../model/index.ts";
import { groupingOf, nameOf, type Rules } from "../options/index.ts";
import { extrasOf } from "./extra.ts";
import { stuntsOf } from "./stunts/stunt.ts";

type List = Rules["traits"][number];

/** A character has this many aspects: a concept, a trouble, and one for each phase. */
const ASPECTS = 5;
export const PHASES = 3;

/** The places for a character's aspects. Where the rules name fewer than five, the rest are the phases' and have no name. */
export function aspectSlots(rules: Rules, say: Say): { key: string; name: string; phase: number | undefined }[] {
  return Array.from({ length: Math.max(ASPECTS, rules.aspects.length) }, (_, index) => {
    const row = rules.aspects[index];
    const phase = index - (ASPECTS - PHASES);
    return {
      key: row?.key ?? `aspect${index + 1}`,
      name: row ? nameOf(row, say) : "",
      phase: phase >= 0 && phase < PHASES ? phase : undefined,
    };
  });
}

export const aspectInSlot = (world: World, pc: Pc, key: string): Aspect | undefined =>
  aspectsOn(world, pc.ref).find(({ kind, slot }) => kind === "aspect" && slot === key);

/** The empty places for aspects. An aspect that was written without a place takes up one that has no name. */
export function emptyAspectSlots(world: World, pc: Pc, say: Say): ReturnType<typeof aspectSlots> {
  const slots = aspectSlots(world.rules, say);
  let loose = aspectsOn(world, pc.ref).filter(
    ({ kind, slot, grantedBy, hidden }) =>
      kind === "aspect" && !grantedBy && !hidden && !slots.some(({ key }) => key === slot),
  ).length;
  return slots.filter(({ key, name }) => !aspectInSlot(world, pc, key) && (name !== "" || loose-- <= 0));
}

/** How a list's ratings differ from a new character's: those still to place, best first, and those that have no place. */
export function shapeOf(world: World, pc: Pc, list: List): { open: number[]; astray: number[] } {
  const open = groupingOf(world.rules).levels ? [] : list.ratings.filter(Boolean).toSorted((a, b) => b - a);
  const astray: number[] = [];
  for (const { rating } of ownTraits(world, pc, list)) {
    if (open.includes(rating)) open.splice(open.indexOf(rating), 1);
    else if (rating !== 0) astray.push(rating);
  }
  // A trait that a milestone has raised leaves no gap behind.
  return { open: astray.length > 0 && pc.earned.steps > 0 ? [] : open, astray };
}

/** The ratings of a list that a character from the builder has left for later. */
export function blankRatings(world: World, pc: Pc, list: List): number[] {
  if (!pc.player) return [];
  const { open, astray } = shapeOf(world, pc, list);
  return astray.length > 0 ? [] : open;
}

export const freeStuntsLeft = (world: World, pc: Pc): number =>
  Math.max(0, world.rules.stunts.free - refreshBudget(world, pc).stunts);

/** Whether any rating or mode has yet to be given out. */
export const lacksRatings = (world: World, pc: Pc): boolean =>
  groupingOf(world.rules).levels
    ? openRatings(world, pc).length > 0
    : world.rules.traits.some((list) => shapeOf(world, pc, list).open.length > 0);

/** The traits of a list that the character bought themselves. */
export const ownTraits = (world: World, pc: Pc, list: List): Trait[] =>
  childrenOf(world, pc.ref, "trait").filter((trait) => trait.list === list.key && !trait.grantedBy);

/** The stunts that a character has, and the refresh that they and the extras leave. */
export function refreshBudget(world: World, pc: Pc): { stunts: number; refresh: number } {
  const { refresh, stunts: rule } = world.rules;
  const stunts = sum(stuntsOf(world, pc.ref).map(({ price, grantedBy }) => (grantedBy ? 0 : price)));
  const extras = sum(extrasOf(world, pc.ref).map(({ price }) => price));
  return { stunts, refresh: refresh + pc.earned.refresh - Math.max(0, stunts - rule.free) - extras };
}
