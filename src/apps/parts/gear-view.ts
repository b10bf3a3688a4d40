import { currentRules } from "../../data/settings.ts";
import { say } from "../../data/words.ts";
import {
  castOf,
  controls,
  type Extra,
  extrasOf,
  findContainer,
  isPast,
  lootHolders,
  type Person,
  type Range,
  weaponRuleOf,
} from "../../rules/index.ts";
import { joined, signed } from "../base/words.ts";
import type { Viewer } from "../state/viewer.ts";
import { lootView } from "./loot-view.ts";

/** A weapon with its rating, which has a sign only where it is added to a hit. */
export const weaponLabel = (name: string, rating: number): string =>
  `${name} ${weaponRuleOf(currentRules()).adds ? signed(rating) : rating}`;

/** Says so, if a target is past a weapon's reach. */
export const pastReachNote = ({ name, reach }: Pick<Extra, "name" | "reach">, range: Range | ""): string =>
  isPast(range, reach) ? say("Check.pastReach", { name, band: say(`Range.${reach}`) }) : "";

export function gearFacts({ weapon, armour, reach, shots, fired }: Extra): string {
  const { weapons } = currentRules();
  return joined(
    weapon === null ? "" : say(`Weapons.weapon.${weapons}`, { rating: weapon, signed: signed(weapon) }),
    armour ? say(`Weapons.armour.${weapons}`, { rating: armour }) : "",
    weapon !== null && reach ? say("Gear.reach", { band: say(`Range.${reach}`) }) : "",
    shots ? say("Gear.shots", { left: Math.max(0, shots - fired), shots }) : "",
  );
}

/** What someone carries and what lies on the scene, with all that they can do to it. */
export function gearView(viewer: Viewer, person: Person) {
  const { world, user } = viewer;
  if (!controls(world, user, person.ref)) return undefined;
  const others = castOf(world).filter(({ ref }) => ref !== person.ref);
  const carried = extrasOf(world, person.ref)
    .filter((extra) => extra.gear || extra.shots > 0)
    .map((extra) => {
      const { ref: gear, name, inHand } = extra;
      return {
        ref: gear,
        name,
        inHand,
        facts: gearFacts(extra),
        reload: extra.fired > 0 ? viewer.control({ type: "gear.reload", gear }) : undefined,
        ...(extra.gear && {
          hold: viewer.control({ type: "gear.hold", gear, inHand: !inHand }),
          drop: viewer.control({ type: "gear.drop", gear }),
          hand: others.length > 0 ? viewer.plain({ type: "gear.hand", gear, to: "" }) : undefined,
          takers: others.map(({ ref: to, name: label }) => ({ label, patch: { to } })),
        }),
      };
    });
  const lying = lootHolders(world).flatMap((holder) =>
    holder === person.ref || findContainer(world, person.ref) ? [] : lootView(viewer, holder, person.ref),
  );
  return carried.length + lying.length > 0 ? { carried, lying } : undefined;
}
