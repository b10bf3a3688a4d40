export const METHODS = ["shifts", "rolls"] as const;
export const SYMMETRIES = ["symmetric", "asymmetric"] as const;
export const TIE_RULES = ["twist", "both", "binding"] as const;
export const RESULTS = ["failed", "stopped", "twist", "bound", "tie", "success", "style"] as const;
export const RULINGS = ["failed", "tie", "success", "style"] as const;
export const GROUNDS = ["difficulty", "opposed", "held", "level", "rival", "unrivalled", "ruled", "stunt"] as const;

export type ExchangeResult = (typeof RESULTS)[number];
export type Ruling = (typeof RULINGS)[number];

interface Method {
  /**
   * Whether totals are compared directly. A difficulty is then only a minimum, an action meets its target's, obstacles
   * act, and a boost can be passed on.
   */
  direct: boolean;
}

const METHOD_RULES: Record<(typeof METHODS)[number], Method> = { shifts: { direct: false }, rolls: { direct: true } };
export const methodOf = ({ method }: Pick<ExchangeInput, "method">): Method => METHOD_RULES[method];

const ONE_WAY_RIVALS: Record<(typeof SYMMETRIES)[number], boolean> = { symmetric: true, asymmetric: false };

/** Whether an action that is linked only one way can be a rival. */
export const hasOneWayRivals = (options: Pick<ExchangeInput, "method" | "symmetry">): boolean =>
  !methodOf(options).direct || ONE_WAY_RIVALS[options.symmetry ?? "symmetric"];

/** What tied actions come to. With shifts, they go ahead. */
export const TIES: Record<(typeof TIE_RULES)[number], { result: ExchangeResult; shifts: number }> = {
  twist: { result: "twist", shifts: 0 },
  both: { result: "success", shifts: 2 },
  binding: { result: "bound", shifts: 0 },
};

interface ExchangeAction {
  id: string;
  total: number;
  /** By rolls, this is its minimum. */
  difficulty?: number | undefined;
  /** By rolls: the ids of its target's own actions, and what the target's traits resist with once those are all out. */
  target?: { actions: readonly string[]; resists: number } | undefined;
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
