import { isGraded, type Ref } from "../base/index.ts";
import type { World } from "../engine/index.ts";
import {
  actionOfSide,
  type Entry,
  findPerson,
  handleOf,
  kindOfCard,
  type RollCard,
  type Side,
  type Standing,
  type StuntRow,
  traitsOf,
} from "../model/index.ts";
import { effectOf, fitsAction, isOnRolls, type StuntRoll } from "../people/stunts/effect.ts";
import { unmetTrack } from "../people/stunts/standing-rows.ts";
import { type PlacedRow, placedRows, stuntProblem, stuntsOf } from "../people/stunts/stunt.ts";
import { sceneRecords } from "../scenes/index.ts";
import { reread, useOf, usesOn } from "./stunt-uses.ts";

// Which of a side's stunts fit a card now.

export function rollOf(world: World, card: RollCard, side: Side): StuntRoll {
  const held = traitsOf(world, side.who);
  const rolled = held.filter((trait) =>
    side.traits.some(({ key, name }) => (trait.key ? key === trait.key : name === trait.name)),
  );
  const trait = (handle: string) => held.find((each) => handleOf(each) === handle);
  const first: StuntRoll = {
    card,
    action: actionOfSide(card, side),
    traits: rolled.map(handleOf),
    base: side.base,
    trait,
  };
  return usesOn(card, side).reduce((roll, { row, entry }) => {
    const out = effectOf(row)?.swaps?.(row, roll);
    const gain = card.entries.find(({ id }) => id === entry)?.value ?? 0;
    const kept = roll.traits.filter((handle) => !out?.includes(handle));
    return out ? { ...roll, traits: [...kept, row.trait], base: roll.base + gain } : roll;
  }, first);
}

/** A side's standings on a card, with the hits that wait on it. */
export function standingsOf(world: World, card: RollCard, side: Side): Standing[] {
  const hits = ("hits" in card ? card.hits : []).flatMap(({ id, row, from, to, outcome, shifts }): Standing[] => {
    if (side.id !== from && side.id !== to) return [];
    const other = card.sides.find((each) => each.id === (side.id === from ? to : from));
    const common = { id: row || id, row, other, settledBy: "" };
    return side.id === from
      ? [{ ...common, outcome, shifts, boost: outcome === "style", hit: "dealt" }]
      : [{ ...common, outcome: undefined, shifts: -shifts, boost: false, hit: "taken" }];
  });
  return [...(kindOfCard(card).standings?.(world, card, side) ?? []), ...hits];
}

type Aim = Pick<Standing, "other" | "patient">;

export const aimOf = (standing: Aim | undefined): Ref => standing?.patient || (standing?.other?.who ?? "");

function fitsTarget(world: World, row: StuntRow, side: Side, standing: Aim | undefined): boolean {
  const aim = aimOf(standing);
  const pc = standing?.patient ? findPerson(world, aim)?.type === "character" : standing?.other?.pc;
  const target = !aim || aim === side.who ? "self" : pc === side.pc ? "ally" : "opponent";
  const opposed = !row.against || !!standing?.other?.traits.some(({ key }) => key === row.against);
  return (!row.target || row.target === target) && opposed;
}

/** Whether a row's conditions on the trait, the action and the target hold. */
export function fitsRoll(world: World, row: StuntRow, side: Side, roll: StuntRoll, standing?: Aim): boolean {
  if (!isOnRolls(row)) return true;
  const rolled = !row.trait || !!effectOf(row)?.swaps || roll.traits.includes(row.trait);
  return rolled && fitsAction(row, roll.action) && fitsTarget(world, row, side, standing);
}

/** Whether a standing has come to what a row waits for. */
export function isTriggered(row: StuntRow, standing: Standing): boolean {
  const { hit = standing.hit, rereads } = effectOf(row) ?? {};
  if (row.trigger === "hit") return !!standing.hit && hit === standing.hit;
  const { lead, theirs } = standing;
  // A tie that brings a twist or a binding has no outcome, but can still be read as one.
  if (rereads && theirs !== undefined) {
    const read = rereads !== "theirs" ? lead : theirs === null ? undefined : -theirs + 0;
    return read !== undefined && reread(row, read) !== undefined;
  }
  if (!standing.outcome) return false;
  if (rereads) return lead !== undefined && reread(row, lead) !== undefined;
  return (row.outcomes.length === 0 || row.outcomes.includes(standing.outcome)) && (!row.boost || standing.boost);
}

const isLate = ({ trigger }: StuntRow): boolean => trigger === "result" || trigger === "hit";

/** An outcome that has been taken can still be answered until the next check or exchange, or the scene ends. */
function isFresh(world: World, { settledBy }: Standing): boolean {
  const records = sceneRecords(world);
  const index = records.findIndex(({ id }) => id === settledBy);
  return index >= 0 && !records.slice(0, index).some(({ type }) => type === "check.start" || type === "exchange.apply");
}

/** A row as a card offers it. `entry` is there once it is on the card. */
export interface StuntOption extends PlacedRow {
  value: number;
  /** What it answers, unless it is for the whole roll. */
  standing: Standing | undefined;
  entry: Entry | undefined;
}

/** What a row adds to the whole of a side's roll, or undefined if it does not fit. */
function gainFrom(world: World, row: StuntRow, side: Side, roll: StuntRoll): number | undefined {
  const standings = row.target || row.against ? standingsOf(world, roll.card, side) : [];
  if (!(standings.length > 0 ? standings : [undefined]).some((each) => fitsRoll(world, row, side, roll, each)))
    return undefined;
  const { gain } = effectOf(row) ?? {};
  return gain ? gain(row, roll) : 0;
}

export function stuntOptions(world: World, card: RollCard, side: Side): StuntOption[] {
  const live = card.open && !side.settled;
  const rows = (side.who ? stuntsOf(world, side.who) : [])
    .flatMap(placedRows)
    .filter(({ row }) => (effectOf(row)?.fits?.(card) ?? true) && (!effectOf(row)?.rereads || isGraded(world.rules)))
    .filter(({ row }) => isLate(row) || (live && (row.trigger === "roll" || effectOf(row)?.orders)));
  if (rows.length === 0) return [];
  const roll = rollOf(world, card, side);
  const standings = rows.some(({ row }) => isLate(row)) ? standingsOf(world, card, side) : [];
  return rows.flatMap((placed): StuntOption[] => {
    const { stunt, index, row } = placed;
    const entries = card.entries.filter(
      (entry) =>
        entry.kind === "stunt" &&
        entry.side === side.id &&
        entry.source === stunt.ref &&
        (useOf(card, entry)?.index ?? 0) === index,
    );
    const works = !stuntProblem(world, stunt) && !unmetTrack(world, placed);
    if (!isLate(row)) {
      const [entry] = entries;
      const value = entry?.value ?? (works ? gainFrom(world, row, side, roll) : undefined);
      return value === undefined ? [] : [{ ...placed, value, standing: undefined, entry }];
    }
    return standings.flatMap((standing) => {
      const entry = entries.find((each) => useOf(card, each)?.at === standing.id);
      const fits = works && fitsRoll(world, row, side, roll, standing) && isTriggered(row, standing);
      const { shifts, forces, rereads } = effectOf(row) ?? {};
      const offered = standing.settledBy
        ? fits && !entry && !shifts && !forces && !rereads && isFresh(world, standing)
        : card.open && (fits || !!entry);
      return offered ? [{ ...placed, value: 0, standing, entry }] : [];
    });
  });
}
