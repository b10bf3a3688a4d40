import * as v from "valibot";
import { is, itemRef, parentOf, type Ref, refuse } from "../base/index.ts";
import { childrenOf, command, ITEMS, need, ownsActor, type Tx } from "../engine/index.ts";
import {
  controlsItem,
  groupsOf,
  handleOf,
  type HeldGroup,
  levelOf,
  modePointsLeft,
  needPerson,
  newTrait,
  nextSort,
  openRatings,
  type Person,
  TOP_LEVEL,
  type Trait,
} from "../model/index.ts";
import { groupingOf } from "../options/index.ts";
import { listedTraits } from "./convert/traits.ts";

const MOST_GROUPS = 40;

function editGrouped(tx: Tx, actor: Ref): Person {
  if (!groupingOf(tx.rules).used) refuse("noSuchAction");
  tx.relyOn(actor, "groups", "levels");
  return tx.edit(needPerson(tx, actor));
}

const needHeld = ({ groups }: Person, key: string): HeldGroup =>
  groups.find((each) => each.key === key) ?? refuse("changed");

function hold({ groups }: Person, group: Pick<HeldGroup, "key" | "name" | "rating">): void {
  if (groups.length >= MOST_GROUPS) refuse("groupsFull");
  groups.push({ ...group, traits: [], toSecond: 0 });
}

/** Gives someone the rules' traits of these keys that they lack. */
function addTraits(tx: Tx, { ref: actor }: Person, keys: readonly string[]): void {
  tx.relyOn(actor, ITEMS);
  const held = new Set(childrenOf(tx, actor, "trait").flatMap(({ key, grantedBy }) => (grantedBy ? [] : key)));
  for (const row of listedTraits(tx.rules, tx.say).filter(({ key }) => keys.includes(key) && !held.has(key)))
    tx.create<Trait>({
      ...newTrait({ ...row, rating: 0 }),
      ref: itemRef(actor, tx.newId()),
      sort: nextSort(tx, actor),
    });
}

/** Frees a rating for a mode. The mode that had it changes places with this one, or else goes. */
function makeRoom(tx: Tx, person: Person, rating: number, held: HeldGroup | undefined): void {
  if (!tx.rules.groups.ratings.includes(rating)) refuse("changed");
  if (held?.rating === rating || openRatings(tx, person).includes(rating)) return;
  const other = needHeld(person, groupsOf(tx, person).findLast((group) => group.rating === rating)?.key ?? "");
  if (held) other.rating = held.rating;
  else if (other.name) refuse("ownModeThere", { name: other.name });
  else person.groups = person.groups.filter((each) => each !== other);
}

const strict = v.optional(v.boolean(), false);

function keepToBudget(tx: Tx, person: Person): void {
  tx.relyOn(person.ref, "earned");
  if (groupingOf(tx.rules).levels && modePointsLeft(tx, person) < 0) refuse("noModePoints");
}

/** Building someone from groups or modes. What they cost is a matter for advice, unless a command is `strict`. */
export const groupCommands = {
  /** Takes one of the rules' groups at a rating, or moves one that is held. */
  "group.take": command({
    input: { actor: is.ref, group: is.id, rating: is.whole(), strict },
    who: ownsActor,
    decide(tx, { actor, group: key, rating, ...input }) {
      const person = editGrouped(tx, actor);
      const held = person.groups.find((each) => each.key === key);
      const row = tx.rules.groups.list.find((each) => each.key === key);
      if (!row && !held) refuse("changed");
      if (groupingOf(tx.rules).levels) makeRoom(tx, person, rating, held);
      if (held) held.rating = rating;
      else hold(person, { key, name: "", rating });
      addTraits(tx, person, row?.traits ?? []);
      if (input.strict) keepToBudget(tx, person);
    },
  }),

  /** Makes a group of someone's own, which starts empty. */
  "group.add": command({
    input: { actor: is.ref, text: is.text },
    who: ownsActor,
    decide(tx, { actor, text }) {
      const person = editGrouped(tx, actor);
      const [rating = refuse("groupsFull")] = groupingOf(tx.rules).levels ? openRatings(tx, person) : [0];
      hold(person, { key: tx.newId(), name: text, rating });
    },
  }),

  "group.drop": command({
    input: { actor: is.ref, group: is.id, strict },
    who: ownsActor,
    decide(tx, { actor, group, ...input }) {
      const person = editGrouped(tx, actor);
      const lost = groupsOf(tx, person).find(({ key }) => key === group)?.traits ?? [];
      person.groups.splice(person.groups.indexOf(needHeld(person, group)), 1);
      // A level costs more once its trait is in fewer modes.
      if (input.strict) person.levels = person.levels.filter(({ trait }) => !lost.includes(trait));
    },
  }),

  /** Adds a trait to a group, or takes out one that was added. */
  "group.include": command({
    input: { trait: is.ref, group: is.id, on: v.boolean() },
    who: (tx, { trait }) => controlsItem(tx, trait),
    decide(tx, { trait, group, on }) {
      const held = needHeld(editGrouped(tx, parentOf(trait)), group);
      const handle = handleOf(need(tx, trait, "trait"));
      held.traits = [...held.traits.filter((each) => each !== handle), ...(on ? [handle] : [])];
    },
  }),

  /** Divides a mode's stress boxes between the two tracks. */
  "group.stress": command({
    input: { actor: is.ref, group: is.id, toSecond: is.whole(0, 2) },
    who: ownsActor,
    decide(tx, { actor, group, toSecond }) {
      needHeld(editGrouped(tx, actor), group).toSecond = toSecond;
    },
  }),

  /** Makes a trait trained, focused or specialised. */
  "group.level": command({
    input: { trait: is.ref, level: is.whole(0, TOP_LEVEL), strict },
    who: (tx, { trait }) => controlsItem(tx, trait),
    decide(tx, { trait: ref, level, ...input }) {
      const [person, trait] = [editGrouped(tx, parentOf(ref)), need(tx, ref, "trait")];
      if (!groupingOf(tx.rules).levels) refuse("noSuchAction");
      const handle = handleOf(trait);
      const { free } = levelOf(person, groupsOf(tx, person), handle) ?? refuse("inNoMode", { name: trait.name });
      if (level < free) refuse("levelShared", { name: trait.name });
      const rises = person.levels.every((each) => each.trait !== handle || each.level < level) && level > free;
      person.levels = [
        ...person.levels.filter((each) => each.trait !== handle),
        ...(level > free ? [{ trait: handle, level }] : []),
      ];
      if (input.strict && rises) keepToBudget(tx, person);
    },
  }),
};
