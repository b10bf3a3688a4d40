import {
  actorRef,
  copyOf,
  idOf,
  itemRef,
  parentOf,
  patch,
  type Ref,
  RULEBOOK,
  same,
  sameName,
} from "../../base/index.ts";
import { need, type Tx, type World } from "../../engine/index.ts";
import { aspectsOn, findPerson, nextSort } from "../../model/index.ts";
import type { Rules } from "../../options/index.ts";
import { givenItems, lackingItems, type StartingItem } from "../starting.ts";
import { stuntProblem, stuntsOf } from "../stunts/stunt.ts";
import { type Alteration, type Conversion, pairUp, spelledOut } from "./pairs.ts";
import { carryStress, convertTracks, stressHeld } from "./tracks.ts";
import { convertTraits } from "./traits.ts";

/** What the rules of a world were like for someone, before they changed. */
function standing(world: World, actor: Ref) {
  const working = stuntsOf(world, actor).filter((stunt) => !stuntProblem(world, stunt));
  return { stress: stressHeld(world, actor), working: new Set(working.map(({ ref }) => ref)) };
}

function convertSlots({ tx, person, from }: Conversion): void {
  for (const [old, row] of pairUp(spelledOut(tx.rules.aspects, tx.say), spelledOut(from.aspects, tx.say))) {
    for (const aspect of aspectsOn(tx, person.ref))
      if (aspect.kind === "aspect" && aspect.slot === old.key && old.key !== row.key) tx.edit(aspect).slot = row.key;
  }
}

function addLacking({ tx, person, from, note }: Conversion, all: boolean): void {
  const lacking = lackingItems(tx, person, tx.say);
  const given = all || lacking.length === 0 ? [] : givenItems(from, person, tx.say);
  // What someone did without under the old rules is not forced on them.
  const isNew = (item: StartingItem): boolean =>
    !given.some(
      (old) =>
        old.type === item.type &&
        (old.key === item.key || sameName(old.name, item.name)) &&
        (old.type === "track" || item.type === "track" || old.list === item.list),
    );
  for (const item of lacking.filter(isNew)) {
    tx.create({ ...item, ref: itemRef(person.ref, tx.newId()), sort: nextSort(tx, person.ref) });
    note("gains", item.type === "trait" && item.rating !== 0 ? `${item.name} ${item.rating}` : item.name);
  }
}

/** An unlinked token shares with its actor all that it has not changed, and goes on sharing that. */
function keepShared(tx: Tx, ref: Ref, convert: () => void): void {
  const base = actorRef(idOf(ref));
  const shared = [tx.get(ref), ...tx.children(ref)].flatMap((entity) => {
    const twin = entity && tx.get(entity.ref.replace(ref, base));
    const alike =
      entity?.type === "npc" && twin?.type === "npc"
        ? entity.rating === twin.rating
        : same(entity, { ...twin, ref: entity?.ref });
    return entity && alike ? [copyOf(entity)] : [];
  });
  convert();
  for (const entity of shared) {
    if (tx.get(entity.ref)) patch<object>(tx.edit(entity), entity);
    else tx.create(entity);
  }
}

/**
 * Fits people who were made under the rules `from` to `to`, which become the world's. With `all`, they also get what they
 * lacked already. Returns what it did to each.
 */
export function convertPeople(
  tx: Tx,
  actors: readonly Ref[],
  { from, to, all = false }: { from: Rules; to: Rules; all?: boolean },
): { name: string; alterations: Alteration[] }[] {
  const isToken = (ref: Ref): boolean => parentOf(ref) !== "";
  // Tokens go first, while their actors are still as they were.
  const people = [...new Set(actors)]
    .toSorted((a, b) => Number(isToken(b)) - Number(isToken(a)))
    .flatMap((ref) => findPerson(tx, ref) ?? [])
    .map((person) => ({ person, was: standing(tx, person.ref) }));
  if (to !== tx.rules) patch(tx.edit(need(tx, RULEBOOK, "rulebook")), { rules: to, chosen: true });
  return people.flatMap(({ person, was }) => {
    const alterations: Alteration[] = [];
    const conversion: Conversion = { tx, person, from, note: (key, thing) => void alterations.push({ key, thing }) };
    const follows = isToken(person.ref) && actors.includes(actorRef(idOf(person.ref)));
    const convert = (): void => {
      convertTraits(conversion);
      convertTracks(conversion);
      convertSlots(conversion);
      if (!follows) addLacking(conversion, all);
      carryStress(conversion, was.stress);
    };
    if (follows) keepShared(tx, person.ref, convert);
    else convert();
    for (const stunt of stuntsOf(tx, person.ref))
      if (was.working.has(stunt.ref) && stuntProblem(tx, stunt)) conversion.note("off", stunt.name);
    return follows || alterations.length === 0 ? [] : [{ name: person.name, alterations }];
  });
}
