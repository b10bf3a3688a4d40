import * as v from "valibot";
import { is } from "../../base/index.ts";
import { STUNT_PLACES } from "../../model/index.ts";
import { rowFor, type StuntEffect, stuntEffects } from "./effect.ts";

const callback = v.custom<(blanks: object, facts: object) => unknown>((value) => typeof value === "function");

/** A stunt effect as a module gives it. */
export const moduleEffectSchema = v.pipe(
  v.strictObject({
    name: is.text,
    sentence: is.text,
    blanks: v.optional(v.array(v.picklist(["amount", "text"])), []),
    bonus: v.optional(callback),
    does: v.optional(callback),
  }),
  v.check(({ bonus, does }) => !!(bonus ?? does), "bonus | does"),
);

const deedsSchema = is.list(
  v.strictObject({
    effect: v.picklist(["boost", "aspect", "invoke", "hit", "ease"]),
    amount: v.exactOptional(is.whole(0)),
    text: v.exactOptional(is.line),
    on: v.exactOptional(v.picklist(STUNT_PLACES)),
  }),
  10,
);

/** Makes an effect of a module's. Where its code throws or answers nonsense, that is reported, and the row does not apply. */
export function moduleEffect(
  { name, sentence, blanks, bonus, does }: v.InferOutput<typeof moduleEffectSchema>,
  report: (error: unknown) => void,
): StuntEffect {
  function answer<T>(schema: v.GenericSchema<unknown, T>, ask: () => unknown): T | undefined {
    try {
      return v.parse(schema, ask());
    } catch (error) {
      report(error);
      return undefined;
    }
  }
  const gain: StuntEffect["gain"] = ({ amount, text }, { action, traits, base: rating }) =>
    answer(v.optional(is.whole()), () => bonus?.({ amount, text }, { action, traits: [...traits], rating }));
  const act: StuntEffect["act"] = (tx, { amount, text }, scene) => {
    const deeds = answer(deedsSchema, () => does?.({ amount, text }, { shifts: scene.shifts })) ?? [];
    const done = deeds.map((deed) => stuntEffects.get(deed.effect)?.act?.(tx, rowFor(deed.effect, deed), scene));
    return done.some(Boolean) ? done.flatMap((notes) => notes ?? []) : undefined;
  };
  return {
    triggers: bonus ? ["roll"] : ["result", "roll", "hit", "use"],
    blanks,
    words: { name, sentence },
    ...(bonus && { gain }),
    ...(does && { act }),
  };
}
