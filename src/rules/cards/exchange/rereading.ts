import { outcomeOf, STYLE_SHIFTS } from "../../base/index.ts";
import type { Standing, StuntUse } from "../../model/index.ts";
import type { Ruling } from "../../options/index.ts";
import { effectOf } from "../../people/stunts/effect.ts";
import { reread, usesOn } from "../../rolls/index.ts";
import type { ExchangeCard, PartResult } from "./exchange.ts";

// Stunts that count one outcome as another. In a check one side's lead is the other's loss. Here each part has its own.

const RULING_OF = { fail: "failed", tie: "tie", succeed: "success", style: "style" } as const;

export const rulingFor = (lead: number | undefined): Ruling | "" =>
  lead === undefined ? "" : RULING_OF[outcomeOf(lead, "four")];

/** A lead that has a part's outcome. By shifts, a success can be of any size without having style. */
function leadOf({ result, shifts }: PartResult): number {
  if (result === "style") return Math.max(shifts, STYLE_SHIFTS);
  if (result === "success") return Math.max(1, Math.min(shifts, STYLE_SHIFTS - 1));
  return result === "failed" || result === "stopped" ? -1 : 0;
}

/**
 * `leads` are each part's own and its opponent's, as the scores have them. `read` has the lead of each part that stunts have
 * changed, and `used` those stunts. What the GM has ruled stands.
 */
export function rereadParts(card: ExchangeCard, results: readonly PartResult[]) {
  const leads = new Map<string, Pick<Standing, "lead" | "theirs">>();
  const read = new Map<string, number>();
  const used = new Set<StuntUse>();
  const rows = new Map(
    card.declarations.flatMap(({ side, parts }) => parts.map((part) => [part.id, { side, part }] as const)),
  );
  const open = results.flatMap((result) => {
    const row = rows.get(result.id);
    return row && !row.part.ruled ? { ...row, lead: leadOf(result) } : [];
  });
  // Results come from the highest score down, so the first of several opponents is the most dangerous.
  const opponentOf = ({ side, part }: (typeof open)[number]) => {
    const aiming = open.filter((other) => other.part.targets.includes(side));
    return aiming.find((other) => part.targets.includes(other.side)) ?? aiming[0];
  };
  for (const own of open) {
    const opponent = opponentOf(own);
    leads.set(own.part.id, { lead: own.lead, theirs: opponent?.lead ?? null });
  }
  for (const use of card.stunts) {
    const whose = effectOf(use.row)?.rereads;
    const side = whose && card.sides.find(({ id }) => id === use.side);
    if (!side || !usesOn(card, side).includes(use)) continue;
    for (const own of open.filter((each) => each.side === use.side && (!use.at || use.at === each.part.id))) {
      const [target, sign] = whose === "theirs" ? [opponentOf(own), -1] : [own, 1];
      const lead = target && reread(use.row, sign * (read.get(target.part.id) ?? target.lead));
      if (!target || lead === undefined) continue;
      read.set(target.part.id, sign * lead + 0);
      used.add(use);
    }
  }
  return { leads, read, used };
}
