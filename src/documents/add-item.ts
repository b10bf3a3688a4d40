import * as v from "valibot";
import { createAll, creation, itemEntity, refOf, Snapshot } from "../data/store.ts";
import { whyNotSaved } from "../data/store/batch.ts";
import { revise } from "../data/store/revise.ts";
import { notify, say } from "../data/words.ts";
import {
  childrenOf,
  type Data,
  type Extra,
  type Grant,
  grantedItems,
  handleOf,
  idOf,
  type Item as ItemEntity,
  itemRef,
  lackedBy,
  nextSort,
  pick,
  relinked,
  renamedIn,
  sameName,
  traitsOf,
} from "../rules/index.ts";
import { seenItem } from "./seen.ts";
import { withStartingMarks } from "./starting-marks.ts";

/** What play has done to an item, which a copy does not inherit. */
const UNPLAYED = {
  grantedBy: "",
  invokes: [],
  recovering: null,
  marked: [],
  used: [],
  fired: 0,
  inHand: false,
  grants: [],
};

function unplayed(item: Item.Implementation): Data {
  const system: Data = { ...item.toObject().system };
  const gained = item.isOfType("aspect") && item.system.kind !== "aspect";
  return {
    ...system,
    ...pick(UNPLAYED, Object.keys(system)),
    ...(item.isOfType("aspect") && { slot: "" }),
    ...(gained && { kind: "status" }),
  };
}

function grantOf(item: Item.Implementation): Grant[] {
  const entity = seenItem(item);
  if (!entity || entity.type === "extra") return [];
  return [{ id: idOf(entity.ref), type: entity.type, name: entity.name, data: JSON.stringify(unplayed(item)) }];
}

/** What an extra grants, whether it waits inside the extra or is on an actor. */
function grantsOf({ parent }: Item.Implementation, extra: Extra): Grant[] {
  if (!parent) return extra.grants;
  const items = grantedItems(new Snapshot(parent), extra).flatMap(({ ref }) => parent.items.get(idOf(ref)) ?? []);
  return [...extra.grants, ...items.flatMap(grantOf)];
}

/** Creates `own` and the grants of extra `by` in one write, under new ids that still refer to each other. */
async function create(actor: Actor.Implementation, own: Data[], grants: Grant[], by: string): Promise<void> {
  const ids = new Map(grants.map(({ id }) => [id, foundry.utils.randomID()]));
  const granted = grants.map(({ id, type, name, data }) => {
    const system = v.parse(v.record(v.string(), v.unknown()), JSON.parse(data));
    return { _id: ids.get(id), type, name, system: { ...system, ...relinked(system, ids), grantedBy: by } };
  });
  const sort = nextSort(new Snapshot(actor), refOf(actor));
  const data = withStartingMarks([...own, ...granted]).map((each, index) => ({ ...each, sort: sort + index }));
  const problem = whyNotSaved(await createAll([creation("Item", data, actor)]), say("Refusal.failed"));
  if (problem) notify("warn", problem);
}

/** The trait or track that someone has in this one's place. */
function twinOf(actor: Actor.Implementation, item: ItemEntity): ItemEntity | undefined {
  if (item.type !== "trait" && item.type !== "track") return undefined;
  return childrenOf(new Snapshot(actor), refOf(actor), item.type).find(
    ({ key, name }) => (key && key === item.key) || sameName(name, item.name),
  );
}

/** Where a stunt names a trait that the actor has under another key, its rows with the handle of theirs. */
function handlesByName(actor: Actor.Implementation, item: ItemEntity): Data {
  if (item.type !== "stunt") return {};
  const world = new Snapshot(actor);
  const lacked = lackedBy(world, { ...item, ref: itemRef(refOf(actor), idOf(item.ref)) });
  const rows = lacked.reduce((own, { type, handle }) => {
    const twin =
      type === "trait" && traitsOf(world, refOf(actor)).find(({ name }) => sameName(name, say(`Name.${handle}`)));
    return twin ? renamedIn(own, type, handle, handleOf(twin)) : own;
  }, item.rows);
  return { rows };
}

/** Gives an actor a fresh copy of an item, with all that it grants. A trait or track that they have stays as it is. */
export async function addItem(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const entity = seenItem(item);
  if (!entity) return notify("warn", say("Refusal.gone"));
  const twin = twinOf(actor, entity);
  if (twin) return notify("info", say("Sheet.hasAlready", { actor: actor.name, name: twin.name }));
  const _id = foundry.utils.randomID();
  const own = {
    _id,
    type: entity.type,
    name: entity.name,
    img: item.img,
    system: { ...unplayed(item), ...handlesByName(actor, entity) },
  };
  await create(actor, [own], entity.type === "extra" ? grantsOf(item, entity) : [], _id);
}

/** Puts a grant on an extra that nobody holds, or with none takes the one of that id off. */
export async function setGrant(extra: Item.Implementation, id: string, grant?: Grant): Promise<void> {
  await revise(extra, async () => {
    const entity = itemEntity(extra);
    if (entity?.type !== "extra") return;
    const others = entity.grants.filter((each) => each.id !== id);
    await extra.update({ system: { grants: grant ? [...others, grant] : others } });
  });
}

/** Makes an extra grant a copy of an item. */
export async function addGrant(extra: Item.Implementation, item: Item.Implementation): Promise<void> {
  const entity = itemEntity(extra);
  const [grant] = grantOf(item);
  if (entity?.type !== "extra") return;
  if (!grant) return notify("warn", say(item.isOfType("extra") ? "Sheet.cannotGrant" : "Refusal.gone"));
  if (extra.parent) await create(extra.parent, [], [grant], idOf(entity.ref));
  else await setGrant(extra, grant.id, grant);
}
