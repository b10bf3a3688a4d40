import { type ActionResult, basicChoices, type Choice, resolveExchange } from "../../actions/index.ts";
import { byId, isGraded, mapDefined, type Outcome, type Say } from "../../base/index.ts";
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
  type PartResult,
  unrolled,
} from "./exchange.ts";
import { acting, linksOf } from "./links.ts";
import { rereadParts, rulingFor } from "./rereading.ts";
import { type Row, rowsOf } from "./rows.ts";

/** A part's share of its side's total. */
export function partTotal(world: World, card: ExchangeCard, { declaration, part, side, target }: Row): number {
  const total = totalOf(card, side, declaration.action);
  const biases = declaration.parts.map(({ bias }) => bias);
  const share = declaration.undivided
    ? total
    : (divide(total, world.rules.ladder.zero, biases)[declaration.parts.indexOf(part)] ?? total);
  return share + (target ? scaleBonus(side, target, declaration.action) : 0);
}

/** What the traits of a part's target resist it with, if they do. A greater target adds their scale. */
function resistanceTo({ declaration, part, side, target }: Row): number | null {
  if (part.defence === null || !target?.scale) return part.defence;
  return part.defence + scaleBonus(target, side, declaration.action);
}

/** A part's difficulty or minimum. By rolls, a target's traits count only if the target has no action to be met. */
export function partDifficulty(world: World, card: ExchangeCard, row: Row, active: ReadonlySet<string>): number | null {
  const { part } = row;
  if (!methodOf(card.options).direct) return part.difficulty ?? resistanceTo(row) ?? world.rules.baseDifficulty;
  return part.difficulty ?? (part.targets.some((target) => active.has(target)) ? null : resistanceTo(row));
}

/** The results by the scores, with `read` as further rulings. */
function scored(world: World, card: ExchangeCard, fight: Fight, read?: ReadonlyMap<string, number>): PartResult[] {
  const declarations = acting(card, activeDeclarations(card, fight));
  const active = new Set(declarations.map(({ side }) => side));
  const partsOf = new Map(declarations.map(({ side, parts }) => [side, parts.map(({ id }) => id)]));
  const targetOf = (row: Row) => {
    const resists = row.part.difficulty === null ? resistanceTo(row) : null;
    if (resists === null) return undefined;
    const actions: string[] = [];
    for (const id of row.part.targets) actions.push(...(partsOf.get(id) ?? []));
    return { actions, resists };
  };
  const actions = rowsOf(card, declarations)
    .filter(({ side }) => isReady(side))
    .map((row) => ({
      id: row.part.id,
      total: partTotal(world, card, row),
      difficulty: partDifficulty(world, card, row, active) ?? undefined,
      target: targetOf(row),
      ruled: row.part.ruled || rulingFor(read?.get(row.part.id)),
    }));
  const { baseDifficulty } = world.rules;
  const { method, symmetry, ties } = card.options;
  const settled = resolveExchange({
    method,
    symmetry,
    ties,
    baseDifficulty,
    actions,
    links: linksOf(card, declarations),
  });
  return mapDefined(actions, ({ id, total, difficulty, target }): PartResult | undefined => {
    const own = settled[id];
    if (!own) return undefined;
    const { result, shifts, score, ground, by } = own;
    const plain = !isGraded(world.rules) && (result === "tie" || result === "style");
    const against = difficulty ?? (ground === "difficulty" ? (target?.resists ?? baseDifficulty) : null);
    return { result: plain ? "success" : result, shifts, score, ground, by, id, total, against };
  }).toSorted((a, b) => b.score - a.score);
}

/** How everyone who has rolled stands now, from the highest score down. */
export function talliesOf(world: World, card: ExchangeCard, fight: Fight): PartResult[] {
  const plain = scored(world, card, fight);
  if (card.stunts.length === 0) return plain;
  const { read } = rereadParts(card, plain);
  if (read.size === 0) return plain;
  // What a stunt makes of one outcome holds or frees the others, as the GM's ruling would.
  return scored(world, card, fight, read).map((result) => {
    const lead = read.get(result.id);
    return lead === undefined ? result : { ...result, shifts: Math.max(0, lead), ground: "stunt" };
  });
}

/** The stunts on a card that have read an outcome as another, and each part's leads before they did. */
export const rereadingsOn = (world: World, card: ExchangeCard, fight: Fight) =>
  rereadParts(card, scored(world, card, fight));

/** Applying every outcome. */
export function exchangeDecision(world: World, card: ExchangeCard): (Decision & { results: PartResult[] }) | undefined {
  const fight = fightFor(world, card);
  if (!fight) return undefined;
  const ready = diceHaveFallen(card) && unrolled(card, fight).length === 0;
  const results = talliesOf(world, card, fight);
  return { results, basis: [results, card.declarations], waitsFor: ready ? "" : "notAllRolled" };
}

/** A twist or a binding has no outcome: the action takes no effect. */
const OUTCOME_OF: Partial<Record<ExchangeResult, Outcome>> = {
  failed: "fail",
  stopped: "fail",
  tie: "tie",
  success: "succeed",
  style: "style",
};

/** A part's action and how it came out. A boost that was passed on is not gained again, and has cost an attack its shift. */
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

  const { subject, weapon, action } = declaration;
  const lost = subject.mode === "invoke" && !find(world, subject.aspect, "aspect");
  return {
    outcome: part.passed && outcome === "style" ? "succeed" : outcome,
    // How far a loser fell short is already in the winner's result.
    shifts: outcome === "fail" ? -1 : shifts,
    actor,
    target: aimed
      ? (row.target ?? needSide(card, aimed))
      : { ...actor, id: "", who: "", name: "", pc: false, rolls: false },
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
  const scores = byId(results);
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
  const leads = fight && !card.applied ? rereadingsOn(world, card, fight).leads : undefined;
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
        ...leads?.get(id),
        boost: outcome === "style" && declaration?.action !== "advantage",
        hit: hit ? "dealt" : "",
        settledBy: card.applied,
      };
    });
}
