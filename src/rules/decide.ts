import * as v from "valibot";
import {
  attempt,
  blankFaces,
  CAMPAIGN,
  type DiceSpec,
  fitsSpec,
  is,
  type Reason,
  type Ref,
  refuse,
  type Say,
} from "./base/index.ts";
import {
  type Change,
  commands,
  type Context,
  emit,
  type LogRecord,
  recordOf,
  Tx,
  type User,
  type World,
} from "./engine/index.ts";
import type { Command } from "./install.ts";
import { isParked, type Sight } from "./model/index.ts";
import { asTyped, type Rules } from "./options/index.ts";
import { withLines } from "./play/telling.ts";
import { seenBy } from "./sight/index.ts";

/** A command as it reaches the rules. */
interface Submission {
  id: string;
  user: User;
  command: unknown;
  /** The faces of each roll that `rehearse` asked for. */
  dice: number[][];
}

export type Verdict = { changes: Change[]; record: LogRecord } | { refusal: Reason };

export interface WantedRoll extends DiceSpec {
  secret: boolean;
}

/** What every command may carry besides its own fields. */
const envelope = v.looseObject({ type: v.string(), confirmed: v.optional(is.list(is.id, 10), []) });

type Roller = Context["roll"];

/** The address of something that the rules read as an entity. */
const ADDRESS = /^(\w+\.\w+\.)*(Actor|Item|Token|Combat|Combatant|ChatMessage)\.\w+$/;

/** What is hidden from a user is refused exactly like what has been deleted, so no command need look out for it. */
function refuseUnknown({ truth, user, hides }: Sight, given: object): void {
  const refs = Object.values(given)
    .flat()
    .filter((value): value is Ref => typeof value === "string" && value !== CAMPAIGN && ADDRESS.test(value));
  if (refs.some((ref) => hides(ref) || (!user.gm && !truth.get(ref)))) refuse("gone");
  if (refs.some((ref) => isParked(truth, ref))) refuse("parked");
}

/** The fields in which commands carry a user's words for an aspect, a scene or a side. */
const typedIn = (rules: Rules, { text, name }: Record<string, unknown>) => ({
  ...(typeof text === "string" && text && { text: asTyped(rules, text, "aspect") }),
  ...(typeof name === "string" && name && { name: asTyped(rules, name, "title") }),
});

function run(world: World, { id, user, command }: Omit<Submission, "dice">, say: Say, roll: Roller) {
  const parsed = v.safeParse(envelope, command);
  const given = parsed.success ? parsed.output : { type: "", confirmed: [] };
  const tx = new Tx(world, { id, user, say, roll, confirmed: given.confirmed });
  const refusal = attempt(() => {
    const runnable = commands.get(given.type) ?? refuse("malformed");
    refuseUnknown(seenBy(world, user, say), given);
    runnable.run(tx, { ...given, ...typedIn(world.rules, given) });
  });
  return { tx, given, refusal: refusal && withLines(world, user, refusal, say) };
}

/** State and a command in; changes, or a refusal, out. */
export function decide(world: World, { dice, ...submission }: Submission, say: Say): Verdict {
  let rolled = 0;
  const roll = (spec: DiceSpec): number[] => {
    const faces = dice[rolled++];
    return faces && fitsSpec(spec, faces) ? faces : refuse("changed");
  };
  const { tx, given, refusal } = run(world, submission, say, roll);
  if (refusal) return { refusal };
  if (tx.undoes.length === 0) emit(tx, "commandDone", { changes: tx.changes() });
  const changes = tx.changes();
  return { changes, record: recordOf(tx, given, changes, rolled) };
}

/**
 * Tries a command with blank dice and keeps nothing. It tells a view whether this user may give it now, and tells the
 * roller's client which dice to roll.
 */
export function rehearse(
  world: World,
  user: User,
  command: Command | Record<string, unknown>,
  say: Say,
): { refusal: Reason | undefined; rolls: WantedRoll[]; changes: () => Change[] } {
  const rolls: WantedRoll[] = [];
  const roll = (spec: DiceSpec, secret: boolean): number[] => {
    rolls.push({ kind: spec.kind, edge: spec.edge, secret });
    return blankFaces(spec);
  };
  const { refusal, tx } = run(world, { id: "rehearsalOnly000", user, command }, say, roll);
  return { refusal, rolls, changes: () => tx.changes() };
}
