import type { Choice } from "../../actions/index.ts";
import { type Ref, refuse, type Say } from "../../base/index.ts";
import type { Tx } from "../../engine/index.ts";
import { fighterOf, outcomeNote, totalOf } from "../../model/index.ts";
import { publicName } from "../../sight/index.ts";
import { type ActiveBlock, actorOf, type Check } from "./check.ts";

/** The blocks in an actor's encounter. Those of other sides count from the start. */
export function activeBlocks(tx: Tx, actor: Ref): ActiveBlock[] {
  const fighter = fighterOf(tx, actor);
  if (!fighter) return [];
  return fighter.fight.members.flatMap(({ combatant: { block, actor: by }, person, able, team }) => {
    if (!block || !able || by === actor) return [];
    return [{ ...block, by, name: publicName(tx, person), on: team !== fighter.member.team }];
  });
}

export function blockChoices(check: Check, say: Say): Choice[] {
  const actor = actorOf(check);
  const total = totalOf(check, actor, "block");
  const apply: Choice["apply"] = (tx) => {
    const { combatant } = fighterOf(tx, actor.who)?.member ?? refuse("notStarted");
    const text = check.subject.text || tx.say(`Action.${check.blocking.against}`);
    tx.edit(combatant).block = { ...check.blocking, text, total };
    return [outcomeNote("block", { who: actor.who, text, count: total })];
  };
  return [{ id: "block", label: say("Choice.block", { count: total }), apply }];
}
