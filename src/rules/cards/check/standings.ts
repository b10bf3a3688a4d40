import { hitOf } from "../../actions/index.ts";
import { outcomeOf, parentOf, type Ref, SCALES } from "../../base/index.ts";
import type { World } from "../../engine/index.ts";
import type { Side, Standing } from "../../model/index.ts";
import { rereadLead, usesAt } from "../../rolls/index.ts";
import { ACTOR, actorOf, type Check, isMeasured, sideOf, tallyOf, type Target } from "./check.ts";
import { blowOf } from "./resolve.ts";

/** Who suffers a target's hit: the one that its outcome deals now, or the one that it dealt. */
function struckIn(world: World, check: Check, target: Target): Ref {
  if (target.result) return check.effects.find(({ kind, side }) => kind === "hit" && side === target.side)?.who ?? "";
  const blow = blowOf(check, target);
  const lands = !!blow && blow.outcome !== "fail";
  const offered =
    lands &&
    (blow.outcome !== "tie" ||
      hitOf(world, blow) > 0 ||
      usesAt(check, blow.target, target.side).some(({ row }) => row.trigger === "hit"));
  return offered ? blow.target.who : "";
}

/** How the actor stands against each target, or a defender against the actor. */
export function checkStandings(world: World, check: Check, side: Side): Standing[] {
  const acts = side.id === ACTOR;
  return check.targets
    .filter((target) => acts || target.side === side.id)
    .map((target): Standing => {
      const other = acts ? sideOf(check, target) : actorOf(check);
      const tally = tallyOf(check, target);
      const sign = acts ? 1 : -1;
      const shifts = sign * tally.shifts + 0;
      const known = tally.ready && isMeasured(check, target);
      // Where there are no ties, the actor wins at 0.
      const outcome = outcomeOf(shifts - Number(!acts && !SCALES[check.scale].graded), check.scale);
      const struck = struckIn(world, check, target);
      const lead = rereadLead(check, target.side, side, sign * (tally.total - tally.against) + 0, [other]);
      return {
        id: target.side,
        row: target.side,
        other,
        ...(acts && check.treats && { patient: parentOf(check.treats) }),
        outcome: known ? outcome : undefined,
        shifts,
        ...(!target.ruled && { lead }),
        boost:
          outcome === "style"
            ? !acts || check.action !== "advantage" || check.subject.mode === "remove"
            : acts && outcome === "tie",
        hit: !struck ? "" : struck === side.who ? "taken" : "dealt",
        settledBy: target.result?.command ?? "",
      };
    });
}
