import * as v from "valibot";
import {
  type Change,
  earlierValues,
  type Entity,
  fingerprint,
  hasPrint,
  type LogRecord,
  noteEarlier,
  parentOf,
  pick,
  printOf,
  type Ref,
  type World,
} from "../rules/index.ts";

const step = v.object({
  ref: v.string(),
  /** For an update: the fields as they were, and the fingerprint of what they become. */
  before: v.optional(v.record(v.string(), v.unknown())),
  /** In place of `before` for a list that is only added to: its length. */
  grew: v.optional(v.record(v.string(), v.number())),
  print: v.optional(v.string()),
  /** For a deletion. A step with neither this nor `before` is a creation. */
  gone: v.optional(v.custom<Entity>((value) => v.is(v.object({ ref: v.string(), type: v.string() }), value))),
});

const intent = v.object({ id: v.string(), seq: v.number(), steps: v.array(step), tries: v.optional(v.number()) });

/**
 * What a command is about to write. It is stored first and the command's log record last, so an intent without its
 * record is a write that landed in part, and says how to take that part back.
 */
export type Intent = v.InferOutput<typeof intent>;
type Step = v.InferOutput<typeof step>;

export const parseIntent = (stored: unknown): Intent | undefined => (v.is(intent, stored) ? stored : undefined);

export function intentOf({ id, seq }: LogRecord, changes: readonly Change[]): Intent {
  const steps = changes.map(({ ref, before, after, fields }): Step => {
    if (before && after)
      return {
        ref,
        ...noteEarlier(pick(before, fields), pick(after, fields), fields),
        print: printOf(pick(after, fields)),
      };
    return before ? { ref, gone: before } : { ref };
  });
  return { id, seq, steps };
}

/** Whether the log stops just short of this intent's record. */
export const isUnconfirmed = (world: World, { seq, steps }: Intent): boolean =>
  steps.length > 0 && seq === (world.log()[0]?.seq ?? 0) + 1;

/** Whether some step has left no trace. Only just after the write does that mean that it was dropped. */
export function lacksStep(world: World, { steps }: Intent): boolean {
  return steps.some((each) => {
    const now = world.get(each.ref);
    if (!each.before) return !!each.gone === !!now;
    const was = now && earlierValues(now, each);
    return !!was && fingerprint(pick(now, Object.keys(was))) === fingerprint(was);
  });
}

/** The changes that take back the steps that landed. What has changed again since is left alone. */
export function reversal(world: World, { steps }: Intent): Change[] {
  const isThere = (ref: Ref): boolean => !ref || !!world.get(ref) || steps.some((each) => each.gone?.ref === ref);
  return steps.flatMap((each): Change[] => {
    const { ref, print, gone } = each;
    const now = world.get(ref);
    if (gone)
      return now || !isThere(parentOf(ref)) ? [] : [{ ref, before: now, after: gone, fields: Object.keys(gone) }];
    if (!now) return [];
    if (!each.before) return [{ ref, before: now, after: undefined, fields: [] }];
    const was = earlierValues(now, each);
    const fields = Object.keys(was);
    return print && hasPrint(pick(now, fields), print) ? [{ ref, before: now, after: { ...now, ...was }, fields }] : [];
  });
}
