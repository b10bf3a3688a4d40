import * as v from "valibot";
import { LIMITS, type Ref, refuse, Table } from "../base/index.ts";
import type { Tx } from "./tx.ts";
import { controls } from "./world.ts";

type Input<S extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<S, undefined>>;

interface Definition<S extends v.ObjectEntries> {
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

/** Every command, by its type. */
export const commands = new Table<Runnable>();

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
