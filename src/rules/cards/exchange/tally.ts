import { type ActionResult, basicChoices, type Choice, resolveExchange } from "../../actions/index.ts";
import { isGraded, type Outcome, type Say } from "../../base/index.ts";
import { find, type World } from "../../engine/index.ts";
import {
  type Decision,
  type Fight,
  isReady,
  needSide,
  scaleBonus,
  type Side,
  type Standing,
  totalOf,
} from "../../model/index.ts";
import { type ExchangeResult, methodOf } from "../../options/index.ts";
import { divide } from "../../rolls/index.ts";
import {
  activeDeclarations,
  type Declaration,
  declarationOf,
  diceHaveFallen,
  type ExchangeCard,
  fightFor,
  type Part,
  type PartResult,
  unrolled,
} from "./exchange.ts";
import { acting, linksOf } from "./links.ts";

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
  const share = divide(total, world.rules.ladder.zero, biases)[declaration.parts.indexOf(part)] ?? total;
  const target = aimedAt(card, part);
  return share + (target ? scaleBonus(side, target, declaration.action) : 0);
}

const aimedAt = (card: ExchangeCard, { targets }: Part): Side | undefined =>
  targets.length === 1 ? card.sides.find(({ id }) => id === targets[0]) : undefined;

/** What the traits of a part's target resist it with, if they do. A greater target adds their scale. */
function resistanceTo(card: ExchangeCard, part: Part): number | null {
  const target = aimedAt(card, part);
  if (part.defence === null || !target?.scale) return part.defence;
  const row = rowsOf(card, card.declarations).find((each) => each.part.id === part.id);
  return part.defence + (row ? scaleBonus(target, row.side, row.declaration.action) : 0);
}

/** A part's difficulty or minimum. By rolls, a target's traits count only if the target has no action to be met. */
export function partDifficulty(
  world: World,
  card: ExchangeCard,
  part: Part,
  active: ReadonlySet<string>,
): number | null {
  if (!methodOf(card.options).direct) return part.difficulty ?? resistanceTo(card, part) ?? world.rules.baseDifficulty;
  return part.difficulty ?? (part.targets.some((target) => active.has(target)) ? null : resistanceTo(card, part));
}

/** How everyone who has rolled stands now, from the highest score down. */
export function talliesOf(world: World, card: ExchangeCard, fight: Fight): PartResult[] {
  const declarations = acting(card, activeDeclarations(card, fight));
  const active = new Set(declarations.map(({ side }) => side));
  const partsOf = new Map(declarations.map(({ side, parts }) => [side, parts.map(({ id }) => id)]));
  const targetOf = (part: Part) => {
    const resists = part.difficulty === null ? resistanceTo(card, part) : null;
    return resists === null ? undefined : { actions: part.targets.flatMap((id) => partsOf.get(id) ?? []), resists };
  };
  const actions = rowsOf(card, declarations)
    .filter(({ side }) => isReady(side))
    .map((row) => ({
      id: row.part.id,
      total: partTotal(world, card, row),
      difficulty: partDifficulty(world, card, row.part, active) ?? undefined,
      target: targetOf(row.part),
      ruled: row.part.ruled,
    }));
  const { baseDifficulty } = world.rules;
  const settled = resolveExchange({ ...card.options, baseDifficulty, actions, links: linksOf(card, declarations) });
  return actions
    .flatMap(({ id, total, difficulty, target }) => {
      const own = settled[id];
      if (!own) return [];
      const plain = !isGraded(world.rules) && (own.result === "tie" || own.result === "style");
      const against = difficulty ?? (own.ground === "difficulty" ? (target?.resists ?? baseDifficulty) : null);
      return [{ ...own, result: plain ? "success" : own.result, id, total, against }];
    })
    .toSorted((a, b) => b.score - a.score);
}

/** Applying every outcome. */
export function exchangeDecision(world: World, card: ExchangeCard): Decision | undefined {
  const fight = fightFor(world, card);
  if (!fight) return undefined;
  const ready = diceHaveFallen(card) && unrolled(card, fight).length === 0;
  return { basis: [talliesOf(world, card, fight), card.declarations], waitsFor: ready ? "" : "notAllRolled" };
}

/** A twist or a binding has no outcome: the action takes no effect. */
const OUTCOME_OF: Partial<Record<ExchangeResult, Outcome>> = {
  failed: "fail",
  stopped: "fail",
  tie: "tie",
  success: "succeed",
  style: "style",
};

/** A part's action as a acted. A boost that was passed on is not gained again, and has cost an attack its shift. */
export function resultOfPart(
  world: World,
  card: ExchangeCard,
  row: Row,
  { result, shifts }: PartResult,
): ActionResult | undefined {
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
    on: { card, at: part.id },
    secret: actor.hidden,
  };
}

/** The ways to take an outcome other than a hit, which is its target's to take. */
export function partChoices(world: World, { action }: Declaration, acted: ActionResult, say: Say): Choice[] {
  if (action !== "defend") return basicChoices(world, action, acted, say);
  return acted.outcome === "style" ? basicChoices(world, "overcome", acted, say) : [];
}

/** The allies who scored less than a winner, if the winner has a boost to pass. */
export function boostTakers(card: ExchangeCard, giver: Row, results: readonly PartResult[]): Side[] {
  const { team, action } = giver.declaration;
  if (!methodOf(card.options).direct || !team || action === "advantage" || giver.part.passed) return [];
  const own = results.find(({ id }) => id === giver.part.id);
  if (own?.result !== "style") return [];
  const scores = new Map(results.map((result) => [result.id, result]));
  const behind = rowsOf(card, card.declarations).filter(
    ({ declaration, part, side }) =>
      declaration.team === team && side.id !== giver.side.id && (scores.get(part.id)?.score ?? Infinity) < own.score,
  );
  return [...new Set(behind.map(({ side }) => side))];
}

/** How each part of a side's action stands. One whose hit waits to be taken stands as that hit. */
export function partStandings(world: World, card: ExchangeCard, side: Side): Standing[] {
  const fight = fightFor(world, card);
  const results = card.applied ? card.results : fight ? talliesOf(world, card, fight) : [];
  const declaration = declarationOf(card, side.id);
  return (declaration?.parts ?? [])
    .filter((part) => !card.hits.some(({ row }) => row === part.id))
    .map(({ id, targets }) => {
      const result = results.find((each) => each.id === id);
      const outcome = result && OUTCOME_OF[result.result];
      const hit = card.effects.some((note) => note.kind === "hit" && note.side === id);
      return {
        id,
        row: id,
        other: card.sides.find((each) => each.id === targets[0]),
        outcome,
        shifts: result?.shifts ?? 0,
        boost: outcome === "style" && declaration?.action !== "advantage",
        hit: hit ? "dealt" : "",
        settledBy: card.applied,
      };
    });
}
