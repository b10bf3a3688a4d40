import * as v from "valibot";
import { LIMITS } from "./limits.ts";
import type { Ref } from "./refs.ts";
import { refuse } from "./refusal.ts";
import type { Tx } from "./tx.ts";
import { controls } from "./world.ts";

type Input<S extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<S, undefined>>;

export interface Definition<S extends v.ObjectEntries> {
  input: S;
  /** Who may give the command. */
  who: (tx: Tx, input: Input<S>) => boolean;
  /** Makes the command's changes on `tx`, or refuses. */
  decide: (tx: Tx, input: Input<S>) => void;
}

export interface Runnable<S = unknown> {
  schema: S;
  run: (tx: Tx, raw: unknown) => void;
}

export function command<const S extends v.ObjectEntries>({
  input,
  who,
  decide,
}: Definition<S>): Runnable<v.ObjectSchema<S, undefined>> {
  const schema = v.object(input);
  return {
    schema,
    run(tx, raw) {
      const parsed = v.safeParse(schema, raw, { abortEarly: true });
      if (!parsed.success) {
        const [issue] = parsed.issues;
        if (issue.message === "tooLong") refuse("tooLong", { limit: LIMITS.text });
        if (issue.message === "inPack") refuse("inPack");
        if (issue.message === "blank") refuse("blank");
        if (issue.message === "number") refuse("number");
        refuse("malformed");
      }
      if (!who(tx, parsed.output)) refuse("notAllowed");
      decide(tx, parsed.output);
    },
  };
}

export const gm = (tx: Tx): boolean => tx.user.gm;
export const anyone = (): boolean => true;
/** Whoever acts for the command's `actor`. */
export const ownsActor = (tx: Tx, { actor }: { actor: Ref }): boolean => controls(tx, tx.user, actor);

const line = v.pipe(v.string(), v.trim(), v.maxLength(LIMITS.text, "tooLong"));

const id = v.pipe(v.string(), v.maxLength(64));

/** Schemas that commands share. */
export const is = {
  ref: v.pipe(
    v.string(),
    v.check((ref) => !ref.startsWith("Compendium."), "inPack"),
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
