import { TEAMS } from "../aspects/aspect.ts";
import { idOf, parentOf, type Ref } from "../engine/refs.ts";
import { refuse, type Say } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { childrenOf, controls, find, need, type User, type World } from "../engine/world.ts";
import { findPerson, type Person } from "../people/person.ts";
import type { Rules } from "../presets/options.ts";
import { noSpending, type Combatant, type Encounter, type Spent } from "./encounter.ts";

/** A combatant, with all that follows from the roster and the round. */
export interface Member {
  id: string;
  combatant: Combatant;
  person: Person;
  side: string;
  /** Whether they are still in the fight. */
  able: boolean;
  acted: boolean;
  /** Whether they still have a turn to come this round. */
  waiting: boolean;
}

/** An encounter as it stands. It is derived on each use, because Foundry changes the roster without a command. */
export interface Fight {
  encounter: Encounter;
  order: Rules["order"];
  members: Member[];
  current: Member | undefined;
  /** Whether turns are being taken. */
  running: boolean;
}

/** One member in their fight. */
export interface Seat {
  fight: Fight;
  member: Member;
}

export function fightOf(world: World, ref: Ref): Fight {
  const encounter = need(world, ref, "encounter");
  const order = encounter.order || world.rules.order;
  const acted = new Set(encounter.acted);
  const sides = new Set<string>([...TEAMS, ...encounter.sides.map(({ id }) => id)]);
  const members = childrenOf(world, ref, "combatant").flatMap((combatant): Member[] => {
    const person = findPerson(world, combatant.actor);
    if (!person) return [];
    const id = idOf(combatant.ref);
    const side = sides.has(combatant.side) ? combatant.side : person.type === "character" ? "pcs" : "npcs";
    const able = !combatant.defeated && !person.takenOut;
    const surprised = !!encounter.opening && side !== encounter.opening;
    const unplaced = order === "pooled" && combatant.initiative === null;
    return [
      {
        id,
        combatant,
        person,
        side,
        able,
        acted: acted.has(id),
        waiting: able && !acted.has(id) && !surprised && !unplaced,
      },
    ];
  });
  const current = members.find(({ id }) => id === encounter.current);
  return { encounter, order, members, current, running: encounter.round > 0 && !encounter.checking };
}

export function needSeat(world: World, combatant: Ref): Seat {
  const fight = fightOf(world, parentOf(combatant));
  return { fight, member: fight.members.find(({ id }) => id === idOf(combatant)) ?? refuse("gone") };
}

/** An actor's combatant in a running encounter. Unlike a seat, it does not work out the whole fight. */
export function postOf(world: World, actor: Ref): { encounter: Encounter; combatant: Combatant } | undefined {
  for (const ref of actor ? world.encounters() : []) {
    const encounter = find(world, ref, "encounter");
    if (!encounter?.round || encounter.checking) continue;
    const combatant = childrenOf(world, ref, "combatant").find((each) => each.actor === actor);
    if (combatant && findPerson(world, actor)) return { encounter, combatant };
  }
  return undefined;
}

/** Where an actor stands in a running encounter, if they are in one. */
export function seatOf(world: World, actor: Ref): Seat | undefined {
  const post = postOf(world, actor);
  return post && needSeat(world, post.combatant.ref);
}

export const playsMember = (world: World, user: User, member: Member): boolean =>
  controls(world, user, member.person.ref);

export const seesMember = (world: World, user: User, member: Member): boolean =>
  !member.combatant.hidden || playsMember(world, user, member);

/** A command's `who` for acting as one combatant. */
export function combatantPlayer(tx: Tx, { combatant }: { combatant: Ref }): boolean {
  return controls(tx, tx.user, need(tx, combatant, "combatant").actor);
}

export const spentIn = ({ round }: Encounter, { spent }: Combatant): Spent =>
  spent.round === round ? spent : noSpending(round);

export const spentBy = ({ fight, member }: Seat): Spent => spentIn(fight.encounter, member.combatant);

/** This round's spending, to be changed in place. */
export function editSpent(tx: Tx, combatant: Ref): Spent {
  const seat = needSeat(tx, combatant);
  const draft = tx.edit(seat.member.combatant);
  if (draft.spent.round !== seat.fight.encounter.round) draft.spent = noSpending(seat.fight.encounter.round);
  return draft.spent;
}

export function sidesOf(encounter: Encounter, say: Say): { id: string; name: string }[] {
  const teams = TEAMS.map((id) => encounter.sides.find((side) => side.id === id) ?? { id, name: say(`Team.${id}`) });
  return [...teams, ...encounter.sides.filter(({ id }) => !teams.some((team) => team.id === id))];
}

/** The traits that suit an initiative check. With a single list, that is the rated order's first trait. */
export function initiativeKeys({ initiative, traits }: Rules, { mood }: Encounter): string[] {
  const keys = mood === "violent" ? initiative.violent : initiative.nonviolent;
  return traits.length > 1 ? keys : keys.slice(0, 1);
}
