import { parentOf, type Reason, type Ref, sum } from "../../base/index.ts";
import { itemsWith, type World } from "../../engine/index.ts";
import { allChoices, handleOf, type Person, type StuntRow, type TraitChoice } from "../../model/index.ts";
import { kindOfTrack, specOf, type Track } from "../harm/track.ts";
import { effectOf, fitsAction, rowHas, type StuntEffect } from "./effect.ts";
import { nameableTracks, type PlacedRow, placedRows, stuntProblem, stuntsOf } from "./stunt.ts";

/** Whether a track has a mark. Boxes that stunts add are not counted up, since those can wait on a mark themselves. */
function hasMark(world: World, track: Track): boolean {
  world.relyOn?.(track.ref);
  world.relyOn?.(parentOf(track.ref), itemsWith("slot"));
  const { startsMarked, boxes } = specOf(world, track);
  const marks = kindOfTrack(track)?.marks?.(world, track) ?? track.marked;
  return marks.some((index) => !startsMarked || kindOfTrack(track)?.absorbs === "aspect" || index < boxes);
}

/** Why a row cannot work as its owner's tracks stand, if it cannot. */
export function unmetTrack(world: World, { stunt, row }: PlacedRow): Reason | undefined {
  for (const field of ["marked", "clear"] as const) {
    if (!row[field] || !rowHas(row, field)) continue;
    const track = nameableTracks(world, parentOf(stunt.ref)).find((each) => handleOf(each) === row[field]);
    if (track && hasMark(world, track) !== (field === "marked"))
      return {
        key: field === "marked" ? "stuntNeedsMark" : "stuntNeedsClear",
        data: { name: stunt.name, track: track.name },
      };
  }
  return undefined;
}

/** Someone's rows that work all the time, have this part to their effect, and are not switched off. */
export const standingRows = (world: World, actor: Ref, part: keyof StuntEffect): PlacedRow[] =>
  stuntsOf(world, actor)
    .filter(({ rows }) => rows.some(({ trigger }) => trigger === "always"))
    .flatMap(placedRows)
    .filter(({ row }) => row.trigger === "always" && effectOf(row)?.[part])
    .filter((placed) => {
      world.relyOn?.(placed.stunt.ref, "rows");
      return !stuntProblem(world, placed.stunt) && !unmetTrack(world, placed);
    });

export const boxesFromStunts = (world: World, actor: Ref, track: { handle: string; first: boolean }): number =>
  sum(standingRows(world, actor, "boxes").map(({ row }) => effectOf(row)?.boxes?.(row, track) ?? 0));

const rollsTrait = ({ traits }: TraitChoice, row: StuntRow): boolean =>
  traits.some((trait) => handleOf(trait) === row.trait);

/** Whether a stunt puts this choice forward for an action. */
export const isWidened = (world: World, actor: Ref, choice: TraitChoice, action: string): boolean =>
  stuntsOf(world, actor).some(
    (stunt) =>
      stunt.rows.some((row) => effectOf(row)?.widens && rollsTrait(choice, row) && fitsAction(row, action)) &&
      !stuntProblem(world, stunt),
  );

/** What someone's stunts let them use for turn order in place of a trait. One that names none replaces the first. */
export const orderChoices = (world: World, person: Person, key: string, first: boolean): TraitChoice[] =>
  standingRows(world, person.ref, "orders")
    .filter(({ row }) => (row.instead ? row.instead === key : first))
    .flatMap(({ row }) => allChoices(world, person).filter((choice) => rollsTrait(choice, row)));
