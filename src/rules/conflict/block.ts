import type { Choice } from "../check/blow.ts";
import { actorOf, type Check, type StandingBlock } from "../check/check.ts";
import type { Ref } from "../engine/refs.ts";
import { refuse, type Say } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { effect } from "../rolls/effect.ts";
import { publicName, totalOf } from "../rolls/side.ts";
import { seatOf } from "../turns/fight.ts";

/** The blocks in an actor's encounter. Those of other sides count from the start. */
export function standingBlocks(tx: Tx, actor: Ref): StandingBlock[] {
  const seat = seatOf(tx, actor);
  if (!seat) return [];
  return seat.fight.members.flatMap(({ combatant: { block, hidden, name, actor: by }, able, side }) => {
    if (!block || !able || by === actor) return [];
    return [{ ...block, by, name: publicName(tx, { name, hidden }), on: side !== seat.member.side }];
  });
}

export function blockChoices(check: Check, say: Say): Choice[] {
  const actor = actorOf(check);
  const total = totalOf(check, actor, "block");
  const apply: Choice["apply"] = (tx) => {
    const { combatant } = seatOf(tx, actor.who)?.member ?? refuse("notStarted");
    const text = check.subject.text || tx.say(`Action.${check.blocking.against}`);
    tx.edit(combatant).block = { ...check.blocking, text, total };
    return [effect("block", { who: actor.who, text, count: total })];
  };
  return [{ id: "block", label: say("Choice.block", { count: total }), apply }];
}
