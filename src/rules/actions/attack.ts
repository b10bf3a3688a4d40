import { idOf, type Say } from "../base/index.ts";
import type { Tx, World } from "../engine/index.ts";
import { findPerson, type OutcomeNote, outcomeNote, type Person } from "../model/index.ts";
import { type Hit, needWay, takeWay, type Way, waysToTake } from "../people/harm/absorb.ts";
import { minionsOf } from "../people/opposition/big-bad.ts";
import { divide } from "../rolls/index.ts";
import { guiseOf } from "../sight/index.ts";
import { countWounds } from "../turns/concede.ts";
import { withClasses } from "./forcing.ts";
import { hitOf, isTraded } from "./hit-size.ts";
import { type ActionResult, type Choice, defenderBoost, grantBoost, holderFor } from "./result.ts";
import { forcedBy } from "./stunt-hits.ts";

function suffer(tx: Tx, person: Person, way: Way): OutcomeNote[] {
  const effects = takeWay(tx, person, way);
  countWounds(tx, person, effects);
  return effects;
}

/** Divides a hit evenly between its target, who takes any odd shift, and their helpers, who each take the cheapest way. */
function shareHit(world: World, whole: Hit, helpers: readonly Person[], say: Say) {
  const [own = whole.shifts, ...rest] = divide(whole.shifts, 0, [0, ...helpers.map(() => 0)]);
  const shares = helpers.flatMap((person, index) => {
    const hit = { ...whole, shifts: rest[index] ?? 0, forces: undefined };
    const [way] = hit.shifts > 0 ? waysToTake(world, person, hit, say) : [];
    return way ? [{ person, hit, way }] : [];
  });
  return { own: { ...whole, shifts: own }, shares };
}

/** How many ways to absorb a hit a card shows at once. */
const SHOWN = 2;

export function attackChoices(world: World, result: ActionResult, say: Say): Choice[] {
  if (result.outcome === "fail")
    return [{ id: "miss", label: say("Choice.miss"), apply: (tx) => defenderBoost(tx, result) }];
  const shifts = hitOf(world, result);
  if (shifts === 0)
    return [{ id: "graze", label: say("Choice.graze"), apply: (tx) => grantBoost(tx, result, "actor") }];

  const boost: Choice["apply"] = (tx) => (isTraded(result) ? grantBoost(tx, result, "actor") : []);
  const landed = outcomeNote("hit", { who: result.target.who, count: shifts });
  const person = findPerson(world, result.target.who);
  if (!person)
    return [{ id: "hit", label: say("Choice.hit", { count: shifts }), apply: (tx) => [landed, ...boost(tx)] }];

  const ways = (size: number): Choice[] => absorbingChoices(world, result, { person, shifts: size, boost }, say);
  return withClasses(world, { result, person, shifts, ways, boost }, say);
}

function absorbingChoices(
  world: World,
  result: ActionResult,
  { person, shifts, boost }: { person: Person; shifts: number; boost: Choice["apply"] },
  say: Say,
): Choice[] {
  const landed = outcomeNote("hit", { who: result.target.who, count: shifts });
  const hit: Hit = {
    shifts,
    by: holderFor(result.actor, result.target),
    traits: result.actor.traits.map(({ key }) => key),
    forces: forcedBy(result),
  };
  const helpers = (result.helpers ?? []).flatMap((ref) => findPerson(world, ref) ?? []);
  const { own, shares } = shareHit(
    world,
    hit,
    helpers.filter(({ takenOut }) => !takenOut),
    say,
  );
  const shared = shares.map(({ person: { name }, way }) => say("Defence.shared", { name, way: way.label }));
  const shields = minionsOf(world, person.ref).flatMap((minion) => {
    const [way] = waysToTake(world, minion, hit, say);
    if (!way) return [];
    const struck = { ...landed, who: minion.ref };
    return {
      id: `minion ${idOf(minion.ref)} ${way.id}`,
      label: say("BigBad.shield", { name: guiseOf(world, minion).name, way: way.label }),
      apply: (tx: Tx) => [struck, ...suffer(tx, minion, way), ...boost(tx)],
    };
  });
  const ways = waysToTake(world, person, own, say).map((way, index): Choice => ({
    id: [way.id, ...shares.map((share) => share.way.id)].join(" "),
    label: [way.label, ...shared].join("; "),
    rare: way.rare || index >= SHOWN || (way.out && index > 0),
    apply: (tx) => [
      landed,
      ...suffer(tx, person, way),
      // The target may have taken a slot that the party shares.
      ...shares.flatMap((share) => suffer(tx, share.person, needWay(tx, share.person, share.hit, share.way.id))),
      ...boost(tx),
    ],
  }));
  return [...shields.map((shield, index) => ({ ...shield, rare: index >= SHOWN })), ...ways];
}
