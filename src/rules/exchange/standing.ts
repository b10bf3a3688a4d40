import type { Blow, Choice } from "../check/blow.ts";
import { basicChoices } from "../check/resolve.ts";
import type { Outcome } from "../dice/outcome.ts";
import { fingerprint } from "../engine/fingerprint.ts";
import type { Say } from "../engine/refusal.ts";
import { find, type World } from "../engine/world.ts";
import { divide, isReady, needSide, totalOf, type Side } from "../rolls/side.ts";
import type { Fight } from "../turns/fight.ts";
import { standingDeclarations, type Declaration, type ExchangeCard, type Part, type PartResult } from "./exchange.ts";
import { acting, linksOf } from "./links.ts";
import { resolveExchange } from "./resolve.ts";
import type { ExchangeResult } from "./terms.ts";

/** One part, with all that belongs to it. */
export interface Row {
  declaration: Declaration;
  part: Part;
  side: Side;
}

export function rowsOf(card: ExchangeCard, declarations: readonly Declaration[]): Row[] {
  const sides = new Map(card.sides.map((side) => [side.id, side]));
  return declarations.flatMap((declaration) => {
    const side = sides.get(declaration.side);
    return side ? declaration.parts.map((part) => ({ declaration, part, side })) : [];
  });
}

/** A part's share of its side's total. */
export function partTotal(world: World, card: ExchangeCard, { declaration, part, side }: Row): number {
  const total = totalOf(card, side, declaration.action);
  const biases = declaration.parts.map(({ bias }) => bias);
  return divide(total, world.rules.ladder.zero, biases)[declaration.parts.indexOf(part)] ?? total;
}

/** A part's difficulty or minimum. By rolls, a target's traits count only if the target has no action to be met. */
export function partDifficulty(
  world: World,
  card: ExchangeCard,
  part: Part,
  active: ReadonlySet<string>,
): number | null {
  if (card.options.method === "shifts") return part.difficulty ?? part.defence ?? world.rules.baseDifficulty;
  return part.difficulty ?? (part.targets.some((target) => active.has(target)) ? null : part.defence);
}

/** How everyone who has rolled stands now, from the highest score down. */
export function standingsOf(world: World, card: ExchangeCard, fight: Fight): PartResult[] {
  const declarations = acting(card, standingDeclarations(card, fight));
  const active = new Set(declarations.map(({ side }) => side));
  const actions = rowsOf(card, declarations)
    .filter(({ side }) => isReady(side))
    .map((row) => ({
      id: row.part.id,
      total: partTotal(world, card, row),
      difficulty: partDifficulty(world, card, row.part, active) ?? undefined,
      ruled: row.part.ruled,
    }));
  const { baseDifficulty, outcomes } = world.rules;
  const settled = resolveExchange({ ...card.options, baseDifficulty, actions, links: linksOf(card, declarations) });
  return actions
    .flatMap(({ id, total, difficulty }) => {
      const own = settled[id];
      if (!own) return [];
      const plain = outcomes === "passFail" && (own.result === "tie" || own.result === "style");
      const against = difficulty ?? (own.ground === "difficulty" ? baseDifficulty : null);
      return [{ ...own, result: plain ? "success" : own.result, id, total, against }];
    })
    .toSorted((a, b) => b.score - a.score);
}

/** Stands for all that applying the outcomes rests on. */
export function exchangeRevision(card: ExchangeCard, results: readonly PartResult[]): string {
  return fingerprint([results, card.declarations]);
}

/** A twist or a binding has no outcome: the action takes no effect. */
const OUTCOME_OF: Partial<Record<ExchangeResult, Outcome>> = {
  failed: "fail",
  stopped: "fail",
  tie: "tie",
  success: "succeed",
  style: "style",
};

/** A part's action as a blow. A boost that was passed on is not gained again, and has cost an attack its shift. */
export function blowOfPart(
  world: World,
  card: ExchangeCard,
  row: Row,
  { result, shifts }: PartResult,
): Blow | undefined {
  const { declaration, part, side: actor } = row;
  const outcome = OUTCOME_OF[result];
  if (!outcome || !actor.rolls) return undefined;
  const [aimed] = declaration.broad ? [] : part.targets;
  const nobody = { ...actor, id: "", who: "", name: "", pc: false, rolls: false };
  const { subject, weapon, action } = declaration;
  const lost = subject.mode === "invoke" && !find(world, subject.aspect, "aspect");
  return {
    outcome: part.passed && outcome === "style" ? "succeed" : outcome,
    // How far a loser fell short is already in the winner's result.
    shifts: outcome === "fail" ? -1 : shifts,
    actor,
    target: aimed ? needSide(card, aimed) : nobody,
    subject: lost ? { ...subject, mode: "new" } : subject,
    weapon: (weapon?.rating ?? 0) - Number(part.passed && action === "attack"),
    trade: part.trade,
    secret: actor.hidden,
  };
}

/** The ways to take an outcome other than a hit, which is its target's to take. */
export function partChoices(world: World, { action }: Declaration, blow: Blow, say: Say): Choice[] {
  if (action !== "defend") return basicChoices(world, action, blow, say);
  return blow.outcome === "style" ? basicChoices(world, "overcome", blow, say) : [];
}

/** The allies who scored less than a winner, if the winner has a boost to pass. */
export function boostTakers(card: ExchangeCard, giver: Row, results: readonly PartResult[]): Side[] {
  const { team, action } = giver.declaration;
  if (card.options.method !== "rolls" || !team || action === "advantage" || giver.part.passed) return [];
  const own = results.find(({ id }) => id === giver.part.id);
  if (own?.result !== "style") return [];
  const scores = new Map(results.map((result) => [result.id, result]));
  const behind = rowsOf(card, card.declarations).filter(
    ({ declaration, part, side }) =>
      declaration.team === team && side.id !== giver.side.id && (scores.get(part.id)?.score ?? Infinity) < own.score,
  );
  return [...new Set(behind.map(({ side }) => side))];
}
