import { CAMPAIGN, isGraded, type Ref } from "../../base/index.ts";
import { find, type World } from "../../engine/index.ts";
import {
  type BigBad,
  fighterOf,
  findCampaign,
  needPerson,
  partyAtHand,
  type Person,
  postOf,
  standsFor,
} from "../../model/index.ts";
import { castOf, isHidden, relyOnCast } from "../../sight/index.ts";

export const usesBigBads = ({ rules }: World): boolean => rules.bigBads && isGraded(rules);

export function bigBadOf(world: World, ref: Ref): BigBad | undefined {
  const bigBad = find(world, ref, "npc")?.bigBad;
  if (!bigBad || !usesBigBads(world)) return undefined;
  world.relyOn?.(ref, "bigBad");
  return bigBad;
}

/** How many PCs someone faces: those in their fight, standing or not, or else those in the scene. */
export function pcsAgainst(world: World, ref: Ref): number {
  world.relyOn?.(CAMPAIGN, "away");
  const away = findCampaign(world)?.away ?? [];
  const roster = fighterOf(world, ref)?.fight.members.map(({ person }) => person.ref);
  return (roster ? world.party() : partyAtHand(world)).filter(
    (pc) => (roster ? roster.includes(pc) : !away.includes(pc)) && !isHidden(world, pc),
  ).length;
}

/** One for each PC after the first, but no more than the rating that is rolled. */
export function soloBonus(world: World, ref: Ref, total: number): number {
  if (!bigBadOf(world, ref)?.rolls) return 0;
  return Math.max(0, Math.min(pcsAgainst(world, ref) - 1, total - world.rules.npcOffset));
}

/** What is left of a hit on someone who may be a big bad. */
export function hitOnBigBad(world: World, ref: Ref, shifts: number): number {
  const bigBad = bigBadOf(world, ref);
  if (bigBad?.immune) return 0;
  if (!bigBad?.hits || shifts <= 0) return shifts;
  return Math.max(bigBad.hits === "atLeastOne" ? 1 : 0, shifts - Math.ceil(pcsAgainst(world, ref) / 2));
}

/** Those in the scene whom these refs stand for, and who are not out. */
export function followersIn(world: World, refs: readonly Ref[]): Person[] {
  if (refs.length === 0) return [];
  relyOnCast(world);
  return castOf(world).filter(
    (person) => refs.some((ref) => standsFor(person, ref)) && !needPerson(world, person.ref).takenOut,
  );
}

/** Who could take a hit for someone now. */
export const minionsOf = (world: World, ref: Ref): Person[] =>
  followersIn(world, bigBadOf(world, ref)?.minions ?? []).filter(
    (minion) => minion.ref !== ref && !isHidden(world, minion.ref) && !postOf(world, minion.ref)?.combatant.defeated,
  );
