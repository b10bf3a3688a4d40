import { STYLE_SHIFTS } from "../dice/outcome.ts";

export const METHODS = ["shifts", "rolls"] as const;
export const SYMMETRIES = ["symmetric", "asymmetric"] as const;
export const TIE_RULES = ["twist", "both", "binding"] as const;
export const RESULTS = ["failed", "stopped", "twist", "bound", "tie", "success", "style"] as const;
export const RULINGS = ["failed", "tie", "success", "style"] as const;
export const GROUNDS = ["difficulty", "opposed", "held", "level", "rival", "unrivalled", "ruled"] as const;

export type ExchangeResult = (typeof RESULTS)[number];
export type Ruling = (typeof RULINGS)[number];

export interface ExchangeAction {
  id: string;
  total: number;
  /** By rolls, this is its minimum. */
  difficulty?: number | undefined;
  /** A result that holds whatever the scores say. The actions below follow from it. */
  ruled?: Ruling | "";
}

export interface ExchangeLink {
  kind: "oppose" | "stops";
  from: string;
  to: string;
}

export interface ExchangeInput {
  method: (typeof METHODS)[number];
  symmetry?: (typeof SYMMETRIES)[number];
  ties?: (typeof TIE_RULES)[number];
  baseDifficulty?: number;
  actions: readonly ExchangeAction[];
  links: readonly ExchangeLink[];
}

export interface Settled {
  result: ExchangeResult;
  /** 0 unless the action succeeded. */
  shifts: number;
  score: number;
  /** What decided it. */
  ground: (typeof GROUNDS)[number];
  /** The action that stopped it, its rival, or all that it ties with. */
  by: string[];
}

/** What each side of a tie gets when both succeed. */
const SHARED_SHIFTS = 2;

interface Node {
  id: string;
  total: number;
  score: number;
  difficulty: number;
  ruled: Ruling | "";
  /** The score, but an action that is ruled to go ahead comes before its equals. */
  rank: number;
  opposes: Node[];
  stops: Node[];
  stoppedBy: Node[];
  out: boolean;
  /** The best higher action that opposes it. */
  beatenBy: Node | undefined;
  settled: Settled | undefined;
}

const byRank = (a: Node, b: Node): number => b.rank - a.rank || (a.id < b.id ? -1 : 1);

/** The best action in these lists that is not out and ranks between the two bounds. */
function bestOf(lists: Node[][], above: number, below: number): Node | undefined {
  let best: Node | undefined;
  for (const list of lists) {
    for (const node of list) {
      if (node.rank > above && node.rank < below && !node.out && (!best || byRank(node, best) < 0)) best = node;
    }
  }
  return best;
}

function record(node: Node, result: ExchangeResult, ground: Settled["ground"], by: Node[] = [], shifts = 0): void {
  node.settled = { result, shifts, score: node.score, ground, by: by.map(({ id }) => id) };
}

/** The actions, linked to each other, from the highest down. Those that fail outright are already out. */
function graphOf({ method, actions, links, baseDifficulty = 0 }: ExchangeInput): Node[] {
  const nodes = new Map<string, Node>();
  for (const { id, total, difficulty: own, ruled = "" } of actions) {
    const difficulty = own ?? baseDifficulty;
    const score = method === "shifts" ? total - difficulty : total;
    const out = ruled ? ruled === "failed" : total < difficulty && (method === "shifts" || own !== undefined);
    const node: Node = {
      id,
      total,
      score,
      difficulty,
      ruled,
      rank: ruled ? score + 0.5 : score,
      opposes: [],
      stops: [],
      stoppedBy: [],
      out,
      beatenBy: undefined,
      settled: undefined,
    };
    if (out) record(node, "failed", ruled ? "ruled" : "difficulty");
    nodes.set(id, node);
  }
  for (const link of links) {
    const from = nodes.get(link.from);
    const to = nodes.get(link.to);
    if (!from || !to || from === to || from.out || to.out) continue;
    (link.kind === "oppose" ? from.opposes : from.stops).push(to);
    (link.kind === "oppose" ? to.opposes : to.stoppedBy).push(from);
  }
  return [...nodes.values()].toSorted(byRank);
}

const gradeOf = (shifts: number, lead: number): ExchangeResult =>
  shifts < 0 ? "failed" : shifts === 0 ? "tie" : lead >= STYLE_SHIFTS ? "style" : "success";

/** Measures an action that goes ahead against its rival. */
function measure(node: Node, { method, symmetry }: ExchangeInput): void {
  const all = [node.opposes, node.stops, node.stoppedBy];
  const rival = bestOf(method === "rolls" && symmetry === "asymmetric" ? [node.opposes] : all, -Infinity, node.rank);
  const alone = !rival && (method === "shifts" || !bestOf(all, -Infinity, Infinity));
  const lead = rival ? node.score - rival.score : alone ? node.total - node.difficulty : 1;
  const shifts = method === "shifts" ? node.score : lead;
  if (node.ruled) {
    const least = node.ruled === "style" ? STYLE_SHIFTS : 1;
    return record(node, node.ruled, "ruled", [], node.ruled === "tie" ? 0 : Math.max(shifts, least));
  }
  const ground = rival ? "rival" : alone ? "difficulty" : "unrivalled";
  record(node, gradeOf(shifts, lead), ground, rival ? [rival] : [], Math.max(0, shifts));
}

/** Settles an action that nothing higher has stopped. Returns whether it holds those below it. */
function contend(node: Node, input: ExchangeInput): boolean {
  const level = (other: Node): boolean => other.rank === node.rank && !other.out && !node.ruled;
  const stoppers = [
    ...node.opposes.filter(level),
    ...node.stoppedBy.filter((other) => level(other) && !other.beatenBy),
  ];
  const tied = [...new Set([...stoppers, ...node.stops.filter(level)])].toSorted(byRank);
  if (tied.length === 0) measure(node, input);
  else if (input.ties === "both") record(node, "success", "level", tied, SHARED_SHIFTS);
  else record(node, input.ties === "binding" ? "bound" : "twist", "level", tied);
  return input.ties === "both" || stoppers.length === 0;
}

function hold(wall: Node): void {
  for (const node of wall.stops) {
    if (node.out || node.ruled || node.rank >= wall.rank) continue;
    node.out = true;
    record(node, "stopped", "held", [wall]);
  }
}

/** Settles simultaneous actions from the highest score down, equal scores together. The result is keyed by action id. */
export function resolveExchange(input: ExchangeInput): Record<string, Settled> {
  const nodes = graphOf(input);
  const levels = new Map<number, Node[]>();
  for (const node of nodes) {
    if (!levels.get(node.rank)?.push(node)) levels.set(node.rank, [node]);
  }
  for (const level of levels.values()) {
    const standing = level.filter(({ out }) => !out);
    for (const node of standing) {
      node.beatenBy = node.ruled ? undefined : bestOf([node.opposes], node.rank, Infinity);
      if (node.beatenBy) record(node, "stopped", "opposed", [node.beatenBy]);
    }
    standing.filter((node) => !node.beatenBy && contend(node, input)).forEach(hold);
  }
  return Object.fromEntries(nodes.flatMap(({ id, settled }) => (settled ? [[id, settled]] : [])));
}
