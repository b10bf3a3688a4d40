import { grouped, mapDefined, patch, STYLE_SHIFTS } from "../base/index.ts";
import {
  type ExchangeInput,
  type ExchangeResult,
  hasOneWayRivals,
  methodOf,
  type Ruling,
  type Settled,
  TIES,
} from "../options/index.ts";

/** The ways that one action is linked to another, as bits. */
const OPPOSES = 1;
const STOPS = 2;
const STOPPED_BY = 4;
const ANY = OPPOSES | STOPS | STOPPED_BY;

interface Node {
  id: string;
  total: number;
  score: number;
  difficulty: number;
  ruled: Ruling | "";
  /** The score, but an action that is ruled to go ahead comes before its equals. */
  rank: number;
  /** Its place among `all`, the actions from the highest down. */
  place: number;
  all: Node[];
  /** How it is linked to the action at each place. */
  links: Uint8Array;
  out: boolean;
  /** Its target, for as long as they have an action of their own. */
  target: { actions: Node[]; resists: number } | undefined;
  /** What its idle target resists with. */
  resisted: number | undefined;
  /** The best higher action that opposes it. */
  beatenBy: Node | undefined;
  settled: Settled | undefined;
}

const byRank = (a: Node, b: Node): number => b.rank - a.rank || (a.id < b.id ? -1 : 1);

const isLinked = (node: Node, other: Node, ways: number): boolean =>
  !other.out && ((node.links[other.place] ?? 0) & ways) !== 0;

/** The best action that is linked to `node` in one of these ways, is not out, and ranks between the two bounds. */
const bestOf = (node: Node, ways: number, above: number, below: number): Node | undefined =>
  node.all.find((other) => other.rank > above && other.rank < below && isLinked(node, other, ways));

function link(from: Node, to: Node, way: number): void {
  from.links[to.place] = (from.links[to.place] ?? 0) | way;
}

function record(node: Node, result: ExchangeResult, ground: Settled["ground"], by: Node[] = [], shifts = 0): void {
  node.settled = { result, shifts, score: node.score, ground, by: by.map(({ id }) => id) };
}

/** The actions, linked to each other, from the highest down. Those that fail outright are already out. */
function graphOf({ method, actions, links, baseDifficulty = 0 }: ExchangeInput): Node[] {
  const { direct } = methodOf({ method });
  const nodes = new Map<string, Node>();
  for (const { id, total, difficulty: own, ruled = "", target } of actions) {
    const difficulty = own ?? (direct ? target?.resists : undefined) ?? baseDifficulty;
    const score = direct ? total : total - difficulty;
    const out = ruled ? ruled === "failed" : total < difficulty && (!direct || own !== undefined);
    const node: Node = {
      id,
      total,
      score,
      difficulty,
      ruled,
      rank: ruled ? score + 0.5 : score,
      place: 0,
      all: [],
      links: new Uint8Array(actions.length),
      out,
      target: undefined,
      resisted: undefined,
      beatenBy: undefined,
      settled: undefined,
    };
    if (out) record(node, "failed", ruled ? "ruled" : "difficulty");
    nodes.set(id, node);
  }
  for (const { id, target } of direct ? actions : []) {
    const node = nodes.get(id);
    if (node && target)
      node.target = { resists: target.resists, actions: mapDefined(target.actions, (each) => nodes.get(each)) };
  }
  const all = [...nodes.values()].toSorted(byRank);
  all.forEach((node, place) => {
    node.place = place;
    node.all = all;
  });
  let from: Node | undefined;
  for (const each of links) {
    // An action's links mostly come together, and looking up ids is most of the cost when there are many.
    if (from?.id !== each.from) from = nodes.get(each.from);
    const to = nodes.get(each.to);
    if (!from || !to || from === to) continue;
    link(from, to, each.kind === "oppose" ? OPPOSES : STOPS);
    link(to, from, each.kind === "oppose" ? OPPOSES : STOPPED_BY);
  }
  return all;
}

/** Someone whose own actions are out resists with their traits. An action that falls short of those is out in its turn. */
function resist(nodes: readonly Node[]): void {
  const due = nodes.filter(({ settled, target }) => !settled && target?.actions.every(({ out }) => out));
  for (const node of due) {
    const resisted = node.target?.resists ?? node.difficulty;
    patch(node, { resisted, out: !node.ruled && node.total < resisted });
    node.target = undefined;
    if (node.out) record(node, "failed", "difficulty");
  }
  if (due.some(({ out }) => out)) resist(nodes);
}

const gradeOf = (shifts: number, lead: number): ExchangeResult =>
  shifts < 0 ? "failed" : shifts === 0 ? "tie" : lead >= STYLE_SHIFTS ? "style" : "success";

/** Measures an action that goes ahead against its rival. */
function measure(node: Node, input: ExchangeInput): void {
  const { direct } = methodOf(input);
  const { resisted } = node;
  const rival = bestOf(node, hasOneWayRivals(input) ? ANY : OPPOSES, resisted ?? -Infinity, node.rank);
  const alone = !rival && (!direct || resisted !== undefined || !bestOf(node, ANY, -Infinity, Infinity));
  const lead = rival ? node.score - rival.score : alone ? node.total - (resisted ?? node.difficulty) : 1;
  const shifts = direct ? lead : node.score;
  if (node.ruled) {
    const least = node.ruled === "style" ? STYLE_SHIFTS : 1;
    return record(node, node.ruled, "ruled", [], node.ruled === "tie" ? 0 : Math.max(shifts, least));
  }
  const ground = rival ? "rival" : alone ? "difficulty" : "unrivalled";
  record(node, gradeOf(shifts, lead), ground, rival ? [rival] : [], Math.max(0, shifts));
}

/** Settles an action that nothing higher has stopped. Returns whether it holds those below it. */
function contend(node: Node, input: ExchangeInput): boolean {
  const level = node.ruled ? [] : node.all.filter((other) => other.rank === node.rank);
  const stoppers = level.filter((other) => isLinked(node, other, other.beatenBy ? OPPOSES : OPPOSES | STOPPED_BY));
  const tied = level.filter((other) => isLinked(node, other, other.beatenBy ? OPPOSES | STOPS : ANY));
  const tie = TIES[input.ties ?? "twist"];
  if (tied.length === 0) measure(node, input);
  else record(node, tie.result, "level", tied, tie.shifts);
  return tie.shifts > 0 || stoppers.length === 0;
}

function hold(wall: Node): void {
  for (const node of wall.all) {
    if (!isLinked(wall, node, STOPS) || node.ruled || node.rank >= wall.rank) continue;
    node.out = true;
    record(node, "stopped", "held", [wall]);
  }
}

/** Settles simultaneous actions from the highest score down, equal scores together. The result is keyed by action id. */
export function resolveExchange(input: ExchangeInput): Record<string, Settled> {
  const nodes = graphOf(input);
  for (const level of grouped(nodes, ({ rank }) => rank).values()) {
    resist(nodes);
    const standing = level.filter(({ out }) => !out);
    for (const node of standing) {
      node.beatenBy = node.ruled ? undefined : bestOf(node, OPPOSES, node.rank, Infinity);
      if (node.beatenBy) record(node, "stopped", "opposed", [node.beatenBy]);
    }
    standing.filter((node) => !node.beatenBy && contend(node, input)).forEach(hold);
  }
  return Object.fromEntries(mapDefined(nodes, ({ id, settled }) => settled && ([id, settled] as const)));
}
