import { STYLE_SHIFTS } from "../dice/outcome.ts";
import { fingerprint } from "../engine/fingerprint.ts";
import type { Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import { find, type World } from "../engine/world.ts";
import { resolveExchange } from "../exchange/resolve.ts";
import { findPerson } from "../people/person.ts";
import { totalOf, type Side } from "../rolls/side.ts";
import type { Contender, ContestCard, Mark } from "./cards.ts";

export const needContender = (card: ContestCard, id: string): Contender =>
  card.contenders.find((contender) => contender.id === id) ?? refuse("changed");

export const sidesIn = (card: ContestCard, { members }: Contender): Side[] =>
  card.sides.filter(({ id }) => members.includes(id));

export const contenderOf = (card: ContestCard, actor: Ref): Contender | undefined =>
  card.contenders.find((contender) => sidesIn(card, contender).some(({ who }) => who === actor));

/** The side whose total counts in this exchange: the roll, or the number. */
export function scoringSide(card: ContestCard, { id, members, roll }: Contender): Side | undefined {
  return card.sides.find((side) => side.id === (members.length > 0 ? roll : id));
}

export const isAttempting = (world: World, { attempts }: Contender): boolean =>
  attempts.some(({ check }) => find(world, check, "check")?.open);

/** The failed attempt that costs a contender its roll. Where the rules allow, an invoke given away pays for one. */
export function forfeitOf(world: World, { attempts }: Contender): Contender["attempts"][number] | undefined {
  return attempts.find(({ check: ref, excused }) => {
    const check = find(world, ref, "check");
    const paid = check?.effects.some(({ kind }) => kind === "backfired" || kind === "lostInvoke");
    const failed = check?.targets.some(({ result }) => result?.outcome === "fail");
    return failed && !excused && !(paid && world.rules.variants.contestCost);
  });
}

/** Whether the exchange still waits for this contender. */
export function isAwaited(world: World, card: ContestCard, contender: Contender): boolean {
  const able = sidesIn(card, contender).some(({ who }) => findPerson(world, who)?.takenOut === false);
  return isAttempting(world, contender) || (able && !contender.roll && !forfeitOf(world, contender));
}

export function contestTotal(world: World, card: ContestCard, contender: Contender): number | undefined {
  const side = forfeitOf(world, contender) ? undefined : scoringSide(card, contender);
  return side && totalOf(card, side, "overcome");
}

/** How this exchange would be scored now. */
export function marksOf(world: World, card: ContestCard): { marks: Mark[]; tied: boolean } {
  const { scoring, ties } = card;
  const actions = card.contenders.flatMap((contender) => {
    const total = contestTotal(world, card, contender);
    if (total === undefined) return [];
    // A number is itself a difficulty, so it stands for 0 shifts over it, and invokes raise that.
    const difficulty = contender.members.length > 0 ? contender.difficulty : (scoringSide(card, contender)?.base ?? 0);
    const score = scoring === "direct" ? total : total - difficulty;
    return [{ id: contender.id, total: score }];
  });
  const links = actions.flatMap(({ id: from }) => actions.map(({ id: to }) => ({ kind: "oppose", from, to }) as const));
  // A side that rolls alone has won the exchange, whatever it rolled.
  const baseDifficulty = scoring === "shifts" ? 0 : Math.min(...actions.map(({ total }) => total)) - 1;
  const settled = resolveExchange({
    method: scoring === "shifts" ? "shifts" : "rolls",
    ties,
    baseDifficulty,
    actions,
    links,
  });
  const styled = actions.filter(({ total }) => total >= STYLE_SHIFTS);
  const marks = card.contenders.map(({ id }) => {
    const { result, score = null } = settled[id] ?? {};
    const first = result === "success" || result === "style" || result === "tie";
    const style = scoring === "passive" ? styled.length === 1 : result === "style";
    return { contender: id, score, won: first ? (style ? 2 : 1) : 0 };
  });
  return { marks, tied: Object.values(settled).some(({ result }) => result === "twist") };
}

/** Stands for all that scoring an exchange rests on. */
export function contestRevision(world: World, card: ContestCard): string {
  return fingerprint([card.history.length, marksOf(world, card), card.contenders.map(({ threat }) => threat)]);
}
