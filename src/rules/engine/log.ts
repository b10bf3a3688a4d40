import * as v from "valibot";
import { fingerprint, LIMITS, noteEarlier, pick, type Ref } from "../base/index.ts";
import type { Entity } from "./entities.ts";
import type { LogRecord } from "./record.ts";
import type { Change, Tx } from "./tx.ts";

/** Fields that hold a balance. Changes to one commute, so each is taken back by its amount. */
const BALANCES = ["points", "owed"];

const step = v.object({
  ref: v.string(),
  /** The fields that changed, balances aside. */
  fields: v.array(v.string()),
  /** The fingerprint of `fields` as the command left them. */
  print: v.optional(v.string()),
  /** Their earlier values. Absent if the command created or deleted the entity. */
  before: v.optional(v.record(v.string(), v.unknown())),
  /** In place of `before`, how many entries a roll had, where the command only added some. */
  grew: v.optional(v.record(v.string(), v.number())),
  /** How far each balance moved. */
  moved: v.optional(v.record(v.string(), v.number())),
  deleted: v.optional(v.custom<Entity>((value) => v.is(v.object({ ref: v.string(), type: v.string() }), value))),
});

/** How to take back one change. */
export type Step = v.InferOutput<typeof step>;

export const balanceOf = (entity: Entity | undefined, field: string): number =>
  Number(pick(entity ?? {}, [field])[field] ?? 0);

function stepOf({ ref, before, after, fields: all }: Change): Step {
  if (!after) return { ref, fields: [], deleted: before };
  const balances = before ? all.filter((field) => BALANCES.includes(field)) : [];
  const fields = all.filter((field) => !balances.includes(field));
  const moved = balances.map((field) => [field, balanceOf(after, field) - balanceOf(before, field)] as const);
  const written = pick(after, fields);
  return {
    ref,
    fields,
    print: fields.length > 0 ? fingerprint(written) : undefined,
    ...(before && noteEarlier(pick(before, fields), written, ["entries", "history"])),
    moved: moved.length > 0 ? Object.fromEntries(moved) : undefined,
  };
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
  const made = new Set(changes.flatMap(({ ref, before }) => (before ? [] : ref)));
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

const steps = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(step)), []);
const parsed = new Map<string, Step[]>();

/** Every record has a step, unless it is damaged or from an earlier format. The steps are shared, so only read them. */
export function stepsOf(record: LogRecord): Step[] {
  const known = parsed.get(record.steps) ?? v.parse(steps, record.steps);
  if (parsed.size > 2 * LIMITS.log) parsed.clear();
  parsed.set(record.steps, known);
  return known;
}
