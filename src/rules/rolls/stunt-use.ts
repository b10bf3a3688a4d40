import { type Ref, refuse } from "../base/index.ts";
import { find, isPrivate, need, type Tx, type World } from "../engine/index.ts";
import {
  actionOfSide,
  controlsItem,
  countsFor,
  type Entry,
  findPerson,
  type RollCard,
  type Side,
  type Standing,
  type StuntRow,
} from "../model/index.ts";
import { effectOf, isOnRolls, rowHas } from "../people/stunts/effect.ts";
import { placedRows } from "../people/stunts/stunt.ts";
import { needPurse, payerNameOf } from "../points/index.ts";
import { removeAspect } from "../scenes/index.ts";
import { needCounting } from "./life-cycle.ts";
import { addEntry } from "./side.ts";
import { needWorking, payForRow, refundRow } from "./stunt-costs.ts";
import { aimOf, fitsRoll, isTriggered, rollOf, standingsOf, type StuntOption, stuntOptions } from "./stunt-options.ts";
import { useOf } from "./stunt-uses.ts";

// Puts rows on a card, takes them off, and has them do what they waited for.

/** Which row of a stunt, and in answer to what. Left out, it is the first that fits. */
interface Wanted {
  stunt: Ref;
  row?: number | undefined;
  at?: string | undefined;
}

export const optionsFor = (world: World, card: RollCard, side: Side, { stunt, row, at }: Wanted): StuntOption[] =>
  stuntOptions(world, card, side).filter(
    (each) => each.stunt.ref === stunt && each.index === (row ?? each.index) && (!at || each.standing?.id === at),
  );

/** Puts a row of a stunt on one side of a card's draft. */
export function applyStunt(tx: Tx, card: RollCard, side: Side, wanted: Wanted): void {
  const stunt = need(tx, wanted.stunt, "stunt");
  // A refusal would name it.
  if (!controlsItem(tx, stunt.ref)) refuse("gone");
  if (card.open) needCounting(card, side);
  const { name } = stunt;
  const options = optionsFor(tx, card, side, wanted);
  const option = options.find(({ entry }) => !entry);
  if (!option) {
    const placed = placedRows(stunt)[wanted.row ?? 0];
    if (options.length > 0) refuse("stuntOnCard", { name });
    if (placed) needWorking(tx, placed);
    refuse(card.open && !side.settled ? "stuntUnfit" : "closed", { name });
  }
  const { index, row, standing } = option;
  tx.relyOn(stunt.ref, "rows");
  const purse = payForRow(tx, option, card);
  const entry = tx.newId();
  addEntry(tx, card, {
    id: entry,
    side: side.id,
    kind: "stunt",
    label: name,
    value: option.value,
    source: stunt.ref,
    when: isOnRolls(row) ? row.actions.join(" ") : "",
    ...(purse && { cost: "point", paid: row.cost, payer: purse, payerName: payerNameOf(tx, needPurse(tx, purse)) }),
  });
  card.stunts = [
    ...card.stunts.filter((use) => card.entries.some(({ id }) => id === use.entry)),
    {
      entry,
      side: side.id,
      index,
      row: { ...row, boost: row.boost && rowHas(row, "boost") },
      at: standing?.id ?? "",
      done: false,
    },
  ];
  effectOf(row)?.put?.(tx, card, true, side);
  if (effectOf(row)?.swaps) withdrawStranded(tx, card, side);
  if (!standing?.settledBy) return;
  fireStunts(tx, card, side, standing);
  if (!card.entries.some(({ id }) => id === entry)) refuse("stuntIdle", { name });
}

/** When a swap or a target comes or goes, the rows that no longer fit go too. Those for another action only wait. */
export function withdrawStranded(tx: Tx, card: RollCard, side: Side): void {
  for (const entry of card.entries.filter((each) => each.side === side.id)) {
    const use = useOf(card, entry);
    if (!use || use.done) continue;
    const { row, at } = use;
    const roll = rollOf(tx, card, side);
    const standings = standingsOf(tx, card, side).filter(({ id }) => !at || id === at);
    const asked = standings.length > 0 || at ? standings : [undefined];
    if (!asked.some((each) => fitsRoll(tx, { ...row, actions: [] }, side, roll, each))) withdrawStunt(tx, card, entry);
  }
}

/** Takes a stunt off a card's draft, and gives back what it cost. */
export function withdrawStunt(tx: Tx, card: RollCard, entry: Entry): void {
  const use = useOf(card, entry);
  card.entries = card.entries.filter(({ id }) => id !== entry.id);
  card.stunts = card.stunts.filter((each) => each !== use);
  refundRow(tx, card, entry, use);
  const side = card.sides.find(({ id }) => id === entry.side);
  if (use && side) effectOf(use.row)?.put?.(tx, card, false, side);
}

/** Withdraws all of a side's stunts, for when its traits change. */
export function withdrawStunts(tx: Tx, card: RollCard, side: Side): void {
  for (const entry of card.entries.filter(({ kind, side: id }) => kind === "stunt" && id === side.id))
    withdrawStunt(tx, card, entry);
}

/** Has one row do what it waited for. Returns whether it did. */
function fire(tx: Tx, card: RollCard, side: Side, standing: Standing, { label: name }: Entry, row: StuntRow): boolean {
  const owner = findPerson(tx, side.who);
  const notes = card.effects.filter((note) => note.side === standing.row);
  const earned = notes.find(({ kind, who }) => kind === "boost" && who === side.who);
  const boost = row.boost ? find(tx, earned?.aspect ?? "", "aspect") : undefined;
  if (!owner || (row.boost && !boost)) return false;
  const secret = side.hidden || (isPrivate(card) && !side.pc);
  const { act } = effectOf(row) ?? {};
  const told = act
    ? act(tx, row, { owner, name, other: aimOf(standing), shifts: standing.shifts, notes, secret, card })
    : [];
  if (!told) return false;
  if (boost) removeAspect(tx, boost);
  card.effects = [
    ...card.effects.filter((note) => !boost || note !== earned),
    ...told.map((note) => ({ ...note, side: standing.row })),
  ];
  return true;
}

/** A row for the whole roll waits for a success, and stays paid for. One that answered what did not come about is given back. */
function fireStunts(tx: Tx, card: RollCard, side: Side, standing: Standing): void {
  const won = standing.outcome === "succeed" || standing.outcome === "style";
  for (const entry of card.entries.filter((each) => each.side === side.id)) {
    const use = useOf(card, entry);
    if (!use || use.done || (use.at && use.at !== standing.id)) continue;
    const { row } = use;
    const counts = countsFor(entry, actionOfSide(card, side));
    if (!use.at) {
      if (counts && won && effectOf(row)?.act) use.done = fire(tx, card, side, standing, entry, row);
      continue;
    }
    use.done = counts && isTriggered(row, standing) && fire(tx, card, side, standing, entry, row);
    if (!use.done) withdrawStunt(tx, card, entry);
  }
}

/** Takes the outcome of the standings with this id, by `take`, and then has the rows that waited for it do their part. */
export function withStunts(tx: Tx, card: RollCard, id: string, take?: () => void): void {
  const waiting = card.stunts.filter(({ done }) => !done);
  if (waiting.length === 0) return take?.();
  const due = card.sides
    .filter((side) => waiting.some((use) => use.side === side.id))
    .flatMap((side) =>
      standingsOf(tx, card, side).flatMap((standing) => (standing.id === id ? { side, standing } : [])),
    );
  take?.();
  for (const { side, standing } of due) fireStunts(tx, card, side, standing);
}
