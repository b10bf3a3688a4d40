import * as v from "valibot";
import { isActor, isItem } from "../../data/store/guards.ts";
import { documentAt } from "../../data/store/lookup.ts";
import { Snapshot } from "../../data/store/snapshot.ts";
import { say } from "../../data/words.ts";
import { addItem } from "../../documents/add-item.ts";
import { submit } from "../../documents/submit.ts";
import {
  economyOf,
  type Extra,
  extrasOf,
  find,
  handleOf,
  isTooDear,
  type Pc,
  type Ref,
  sameName,
  traitsOf,
  type World,
} from "../../rules/index.ts";
import { joined, someNames } from "../base/words.ts";
import type { Viewer } from "../state/viewer.ts";
import { type Offers, stuntOffers } from "./stunt-offers.ts";

// An extra that brings stunts and tracks with it. It is added as by a drop on the sheet.

const grantData = v.fallback(
  v.pipe(
    v.string(),
    v.parseJson(),
    v.object({ key: v.optional(v.string()), rows: v.optional(v.array(v.object({ trait: v.optional(v.string()) }))) }),
  ),
  {},
);

/** Whether someone has, or would be granted, each trait that a package's stunts are for. */
function suitsOwner(world: World, pc: Pc, { grants }: Extra): boolean {
  const granted = grants.map(({ id, data }) => ({ id, ...v.parse(grantData, data) }));
  const known = new Set([...traitsOf(world, pc.ref).map(handleOf), ...granted.flatMap(({ id, key }) => [id, key])]);
  return granted.every(({ rows = [] }) => rows.every(({ trait }) => !trait || known.has(trait)));
}

const heldAs = (world: World, actor: Ref, name: string): Extra | undefined =>
  extrasOf(world, actor).find((each) => sameName(each.name, name));

export function packagesView({ world }: Viewer, pc: Pc, { packages }: Offers) {
  const { leastRefresh: least } = world.rules.stunts;
  return packages
    .filter(({ extra }) => suitsOwner(world, pc, extra))
    .map(({ extra, about }) => {
      const on = !!heldAs(world, pc.ref, extra.name);
      return {
        uuid: extra.ref,
        name: extra.name,
        on,
        about: about.join(" "),
        facts: joined(
          say("Sheet.grantsList", { names: someNames(extra.grants.map(({ name }) => name)) }),
          extra.price > 0 && say("Sheet.price", { count: extra.price }),
        ),
        why: !on && isTooDear(world, pc, extra.price) && say("Refusal.stuntTooDear", { least }),
      };
    });
}

/** Gives someone a package, or takes it away, and settles their refresh. */
export async function togglePackage(ref: Ref, uuid: string): Promise<void> {
  const [actor, item] = [documentAt(ref), await foundry.utils.fromUuid(uuid)];
  if (!isActor(actor) || !isItem(item)) return;
  const held = heldAs(new Snapshot(), ref, item.name);
  const refresh = (): number => find(new Snapshot(), ref, "character")?.refresh ?? 0;
  const before = refresh();
  await (held ? submit({ type: "item.remove", item: held.ref }) : addItem(actor, item));
  if (!item.isOfType("extra") || item.system.price === 0 || !economyOf(new Snapshot()).resets) return;
  await submit({ type: "person.refresh", actor: ref });
  if (find(new Snapshot(), ref, "character")?.draft)
    await submit({ type: "points.adjust", purse: ref, delta: refresh() - before }, { quiet: true });
}

/** A character who is being made has one free package, so picking another takes the place of the last. */
export async function pickPackage(ref: Ref, uuid: string): Promise<void> {
  const free = (await stuntOffers()).packages.map(({ extra }) => extra).filter(({ price }) => price === 0);
  const swaps = find(new Snapshot(), ref, "character")?.draft && free.some((extra) => extra.ref === uuid);
  for (const extra of swaps ? free : [])
    if (extra.ref !== uuid && heldAs(new Snapshot(), ref, extra.name)) await togglePackage(ref, extra.ref);
  await togglePackage(ref, uuid);
}
