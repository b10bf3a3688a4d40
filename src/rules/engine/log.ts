import * as v from "valibot";
import { kindOf, LIMITS, memoised, noteEarlier, pick, printOf, type Ref } from "../base/index.ts";
import type { Entity } from "./entities.ts";
import type { LogRecord } from "./record.ts";
import type { Change, Tx } from "./tx.ts";

/** Fields that hold a balance. Changes to one commute, so each is taken back by its amount. */
const BALANCES = ["points", "owed"];

/** No undo brings this back, or the next referee would settle it again. */
const FINAL = "arrears";

const storedStep = v.object({
  ref: v.string(),
  /** The fields that changed, balances aside. It is stored only where `before` and `grew` do not name them. */
  fields: v.optional(v.array(v.string())),
  /** The fingerprint of `fields` as the command left them. */
  print: v.optional(v.string()),
  /** Their earlier values. Absent if the command created or deleted the entity. Beside `moved`, an empty one is not stored. */
  before: v.optional(v.record(v.string(), v.unknown())),
  /** In place of `before`, how many entries a roll had, where the command only added some. */
  grew: v.optional(v.record(v.string(), v.number())),
  /** How far each balance moved. */
  moved: v.optional(v.record(v.string(), v.number())),
  deleted: v.optional(v.custom<Entity>((value) => v.is(v.object({ ref: v.string(), type: v.string() }), value))),
});

type StoredStep = v.InferOutput<typeof storedStep>;

/** How to take back one change. */
export type Step = StoredStep & { fields: string[] };

function readStep(stored: StoredStep): Step {
  const { grew, moved, before = moved && {}, fields = Object.keys({ ...before, ...grew }) } = stored;
  return { ...stored, fields, before };
}

/** Whether an undo checks that an entity is as the command left it. What the command made simply goes, unless it is an actor. */
export const isVerified = (ref: Ref, before: object | undefined): boolean => !!before || kindOf(ref) === "Actor";

export const balanceOf = (entity: Entity | undefined, field: string): number =>
  Number((entity && Reflect.get(entity, field)) ?? 0);

function stepOf({ ref, before, after, fields: all }: Change): StoredStep {
  if (!after) return { ref, deleted: before };
  if (!before) return { ref, fields: all, print: isVerified(ref, before) ? printOf(after) : undefined };
  const balances = all.filter((field) => BALANCES.includes(field));
  const by = (field: string) => [field, balanceOf(after, field) - balanceOf(before, field)] as const;
  const moved = balances.length > 0 ? Object.fromEntries(balances.map(by)) : undefined;
  const fields = all.filter((field) => !balances.includes(field) && field !== FINAL);
  if (fields.length === 0) return moved ? { ref, moved } : { ref, before: {} };
  const written = pick(after, fields);
  const { before: earlier, grew } = noteEarlier(pick(before, fields), written, ["entries", "history"]);
  const gained = fields.some((field) => Reflect.get(before, field) === undefined);
  return { ref, fields: gained ? fields : undefined, print: printOf(written), before: earlier, grew, moved };
}

const UNTOLD = new Set(["type", "revision", "moment", "confirmed", "traits", "rules", "free", "rows", "about"]);
const [MOST_LISTED, MOST_LETTERS] = [4, 80];

function inputOf(given: object): string {
  const told = Object.entries(given).filter(([field]) => !UNTOLD.has(field));
  return JSON.stringify(Object.fromEntries(told), (_, value: unknown) =>
    Array.isArray(value)
      ? value.slice(0, MOST_LISTED)
      : typeof value === "string" && /\s/.test(value)
        ? value.slice(0, MOST_LETTERS)
        : value,
  );
}

export function recordOf(tx: Tx, given: { type: string }, changes: Change[], rolls: number): LogRecord {
  const made = new Set(changes.filter(({ before }) => !before).map(({ ref }) => ref));
  const known = (ref: Ref): boolean => made.has(ref) || tx.ledger.some(({ source }) => source === ref);
  const reads = [...tx.reads].filter(([ref]) => tx.undoes.length === 0 && !known(ref));
  return {
    id: tx.context.id,
    seq: (tx.log()[0]?.seq ?? 0) + 1,
    type: given.type,
    user: tx.user.id,
    ledger: tx.ledger,
    undoes: tx.undoes,
    reads: reads.map(([ref, fields]) => [ref, ...fields].join(" ")),
    rolls,
    input: inputOf(given),
    steps: JSON.stringify([...changes, ...tx.adopted].map(stepOf)),
  };
}

const steps = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(storedStep)), []);
const readSteps = memoised((text: string) => v.parse(steps, text).map(readStep), 2 * LIMITS.log);

/** Every record has a step, unless it is damaged or from an earlier format. The steps are shared, so only read them. */
export const stepsOf = (record: LogRecord): Step[] => readSteps(record.steps);
