import { faceFor, isBundled, picture } from "../../data/pictures.ts";
import { isPictured } from "../../data/store/guards.ts";
import { playersNpcRefs } from "../../data/store/indexes.ts";
import { namesInRow, say } from "../../data/words.ts";
import {
  type Dice,
  type DiceTerm,
  diceValue,
  fallenDice,
  type Person,
  type Purse,
  purseName,
} from "../../rules/index.ts";
import type { Viewer } from "./viewer.ts";

/** Views for the partials in `templates/parts/`. */

export const signed = (value: number): string => (value < 0 ? `−${-value}` : value > 0 ? `+${value}` : "0");
export const figure = (value: number): string => String(value).replace("-", "−");

/** Facts in one line, without those that do not apply. */
export const joined = (...facts: (string | false | null | undefined)[]): string => facts.filter(Boolean).join(" · ");

/** The first few names, and a count of the rest. */
export function someNames(all: readonly string[], most = 6): string {
  const names = namesInRow(all.slice(0, most));
  return all.length > most ? say("Sheet.andMore", { names, count: all.length - most }) : names;
}

/** `tone` picks the side's colour: 0 for the PCs, 1 for the NPCs, and on from there. The name "?" is someone unseen. */
export function avatarView(name: string, img: string, tone: number) {
  const unseen = name === "?" || name === say("Check.unseen");
  const face = isPictured(img) ? img : unseen ? picture("faces", "uncertainty") : faceFor(name);
  return { img: isBundled(face) ? `${face}#bare` : face, number: / \(?(\d{1,2})\)?$/.exec(name)?.[1] ?? "", tone };
}

/** A bundled backdrop is a shape in the theme's colour, and any other picture fills the stage. */
export const backdropView = (img: string) => (isBundled(img) ? { shape: img } : { photo: isPictured(img) ? img : "" });

/** The things that players own have the PCs' colour. */
export const toneOf = (person: Person): number =>
  person.type === "character" || (person.thing && playersNpcRefs().includes(person.ref)) ? 0 : 1;

export const personAvatar = (person: Person) => avatarView(person.name, person.img, toneOf(person));

/** What a die shows for a value. */
export const dieGlyph = ({ signs }: DiceTerm, value: number): string =>
  signs ? (["−", "", "+"][value + 1] ?? "") : figure(value);

export function diceView(dice: Dice) {
  const fallen = fallenDice(dice);
  if (fallen.length === 0) return undefined;
  const value = signed(diceValue(dice));
  const faces = fallen.map((die) => (die.term.signs ? signed : figure)(die.value)).join(", ");
  return {
    faces: fallen.map((die) => ({ glyph: dieGlyph(die.term, die.value), dropped: die.dropped })),
    value,
    label: say("Check.dice", { faces, value }),
  };
}

export function pointsView(viewer: Viewer, purse: Purse, adjustable = false) {
  const adjust = (delta: number) =>
    adjustable ? viewer.control({ type: "points.adjust", purse: purse.ref, delta }) : undefined;
  const name = purseName({ say }, purse);
  const { points, owed } = purse;
  // A coin for each point, and one more that is out of sight.
  const stack = points > 0 && points <= 6 ? Array.from({ length: points + 1 }) : undefined;
  return {
    name,
    points,
    stack,
    owed,
    label: say("Points.held", { name, count: points }),
    less: adjust(-1),
    more: adjust(1),
  };
}

/** Options for a drop-down whose choice completes a command. */
export function optionsView<T>(
  values: readonly T[],
  current: T | undefined,
  view: (value: T) => { label: string; patch: object },
) {
  return values.map((value) => ({ ...view(value), selected: value === current }));
}
