import * as v from "valibot";
import { is, type Ref, refuse } from "../../base/index.ts";
import { command, gm, type Tx, type World } from "../../engine/index.ts";
import { fighterOf, sceneInPlay } from "../../model/index.ts";
import { canBeAttacked } from "../../people/opposition/obstacles.ts";
import { seenByGiver } from "../../sight/index.ts";
import { areTogether } from "../../turns/space/spaces.ts";
import { actorOf, type Check } from "./check.ts";
import { actorPlayer, changeOpposition, editUnsettled } from "./setup-commands.ts";

/** Everyone standing with a check's first target, or with its actor if it has none. Allies count, and the actor does not. */
export function zoneTargets(world: World, check: Check): Ref[] {
  const { who } = actorOf(check);
  const centre = check.sides[1]?.who || who;
  const members = fighterOf(world, who)?.fight.members ?? [];
  return members.flatMap(({ able, person }) =>
    able && person.ref !== who && areTogether(world, centre, person.ref) && canBeAttacked(world, person)
      ? person.ref
      : [],
  );
}

/** Turns a draft into one undivided attack on everyone in the zone whom the command's giver knows of. */
export function attackZone(tx: Tx, check: Check): void {
  const { fight } = fighterOf(tx, actorOf(check).who) ?? refuse("notStarted");
  tx.relyOn(sceneInPlay(tx)?.ref ?? "", "cards");
  for (const { combatant, person } of fight.members) {
    tx.relyOn(combatant.ref, "zone", "place", "strayed", "defeated", "hidden");
    tx.relyOn(person.ref, "takenOut");
  }
  const seen = seenByGiver(tx);
  const targets = zoneTargets(tx, check).filter((ref) => seen.get(ref));
  if (check.action !== "attack") refuse("noSuchAction");
  if (targets.length === 0) refuse("emptyZone");
  changeOpposition(tx, check, targets);
  check.undivided = true;
}

export const zoneAttackCommands = {
  "check.zone": command({
    input: { card: is.ref },
    who: actorPlayer,
    decide: (tx, { card }) => attackZone(tx, editUnsettled(tx, card)),
  }),

  /** The GM says whether the targets that were picked each face the whole total. */
  "check.undivided": command({
    input: { card: is.ref, on: v.boolean() },
    who: gm,
    decide(tx, { card, on }) {
      editUnsettled(tx, card).undivided = on;
    },
  }),
};
