import * as v from "valibot";
import { LIMITS } from "./limits.ts";
import { isInPack } from "./refs.ts";

const line = v.pipe(v.string(), v.trim(), v.maxLength(LIMITS.text, "tooLong"));

const id = v.pipe(v.string(), v.maxLength(64));

/** Schemas that commands share. */
export const is = {
  ref: v.pipe(
    v.string(),
    v.check((ref) => !isInPack(ref), "inPack"),
    v.regex(/^([A-Za-z]+\.[\dA-Za-z]+)?(\.[A-Za-z]+\.[\dA-Za-z]+){0,3}$/),
  ),
  id,
  /** The ids of the traits that a roll adds. */
  traits: v.pipe(v.array(id), v.maxLength(2)),
  /** A line of a user's text, which may be empty. */
  line,
  text: v.pipe(line, v.nonEmpty("blank")),
  whole: (min = -99, max = 99) =>
    v.pipe(v.number("number"), v.integer("number"), v.minValue(min, "number"), v.maxValue(max, "number")),
  list: <S extends v.GenericSchema>(item: S, most: number = LIMITS.combatants) =>
    v.pipe(v.array(item), v.maxLength(most)),
};
