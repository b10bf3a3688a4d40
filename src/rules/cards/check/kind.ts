import { hitOf } from "../../actions/index.ts";
import { parentOf, refuse, type Say } from "../../base/index.ts";
import { openCardsOf, relyOnCards } from "../../engine/index.ts";
import {
  hasRolled,
  isLenient,
  isUnseen,
  needFighter,
  rolledCount,
  type RollKind,
  type Sight,
  spentBy,
  totalOf,
  UNSEEN,
} from "../../model/index.ts";
import { addEntry, returnStakes } from "../../rolls/index.ts";
import { aftermathCommands } from "../offers/aftermath.ts";
import { ACTOR, actorOf, type Check, decisionOn, isMeasured, isPlain, sideOf } from "./check.ts";
import { checkCommands } from "./commands.ts";
import { conflictCommands } from "./conflict-commands.ts";
import { removalCommands } from "./obstacle.ts";
import { closePlainRolls } from "./plain.ts";
import { blowOf } from "./resolve.ts";
import { setupCommands } from "./setup-commands.ts";
import { checkStandings } from "./standings.ts";
import { zoneAttackCommands } from "./zone-attack.ts";

function summaryOf(check: Check, say: Say): string {
  const [actor, target] = [check.sides[0], check.targets[0]];
  if (!actor || !target) return check.summary;
  const { name } = actor;
  if (isPlain(check) && hasRolled(actor) && !check.blind)
    return say("Plain.summary", { name, total: totalOf(check, actor, check.action) });
  if (check.open || check.blind) return say("Summary.check", { name });
  if (!target.result)
    return check.targets.some(({ result }) => result) ? say("Summary.settled", { name }) : say("Check.void");
  const { outcome, total, against } = target.result;
  const bargained = check.effects.some(({ kind }) => kind === "bargainTaken" || kind === "bargainUnsaid");
  const measured = check.targets.length === 1 && isMeasured(check, target);
  return say(`Summary.${bargained ? "bargained" : measured ? outcome : "settled"}`, { name, total, against });
}

function redact(sight: Sight, check: Check): Check {
  const unseen = new Set(check.sides.filter(isUnseen).map(({ id }) => id));
  const masked = sight.say("Check.unseen");
  return {
    ...check,
    ...(unseen.has(ACTOR) && {
      weapon: check.weapon && { ...check.weapon, name: "", reach: "" },
      subject: { ...check.subject, text: "" },
    }),
    targets: check.targets.map((target) =>
      unseen.has(ACTOR) || unseen.has(target.side) ? { ...target, range: "" } : target,
    ),
    blocks: check.blocks.map((block) =>
      sight.hides(block.by) ? { ...block, by: UNSEEN, name: masked, text: "" } : block,
    ),
  };
}

export const checkKind = {
  commands: {
    ...setupCommands,
    ...checkCommands,
    ...conflictCommands,
    ...zoneAttackCommands,
    ...removalCommands,
    ...aftermathCommands,
  },
  opposed: true,
  summary: summaryOf,
  redact,
  actionOf: (check, side) => (side.id === ACTOR ? check.action : "defend"),
  opponentsOf: (check, side) =>
    check.sides.flatMap(({ id, who }) => ((id === ACTOR) === (side.id === ACTOR) ? [] : who)),
  deeds: (check) =>
    check.targets.flatMap((target) => {
      if (!target.result) return [];
      const short = isMeasured(check, target) ? Math.max(0, -target.result.shifts) : 0;
      return {
        id: target.side,
        action: check.action,
        actor: actorOf(check),
        targets: [sideOf(check, target).who],
        short,
      };
    }),
  standings: checkStandings,
  decision: decisionOn,
  belongsTo: (check) => check.encounter || parentOf(check.combatant),
  waitingHits: (world, check) =>
    check.targets.flatMap((target) => {
      const blow = blowOf(check, target);
      const count = blow?.target.who ? hitOf(world, blow) : 0;
      return blow && count > 0 ? [{ name: blow.target.name, count }] : [];
    }),
  // Points spent on a roll that was made stay spent.
  abandon: (tx, check) => (rolledCount(check) === 0 ? returnStakes(tx, check) : undefined),

  listeners: {
    rolled: closePlainRolls,
    penalised(tx, { combatant, modifier }) {
      const open = openCardsOf(tx, "check").filter(
        (check) => check.combatant === combatant && !check.targets.some(({ result }) => result),
      );
      for (const check of open) addEntry(tx, tx.edit(check), { ...modifier, side: ACTOR, kind: "modifier" });
      const fighter = needFighter(tx, combatant);
      relyOnCards(tx, "check.start", fighter.member.person.ref);
      const settled = open.length === 0 && spentBy(fighter).actions.some(({ what }) => what === "check");
      if (settled && !tx.user.gm && !isLenient(fighter.fight)) refuse("rollSettled");
    },
    aspectMoved(tx, { from, to }) {
      for (const check of openCardsOf(tx, "check"))
        if (check.subject.aspect === from) tx.edit(check).subject.aspect = to;
    },
  },
} satisfies RollKind<Check>;
