import { type LedgerLine, type LogRecord, undoable } from "../engine/index.ts";
import type { Seen } from "../sight/index.ts";
import { narrator } from "./telling.ts";

/** One command, as one user may read it. */
interface HistoryLine {
  id: string;
  /** What it did. Only the GM gets this: the others read the points alone. */
  what: string;
  /** Who gave it, if the reader is a GM and it was someone else. */
  user: string;
  points: Pick<LedgerLine, "name" | "delta" | "cause" | "detail">[];
  undone: boolean;
  undoable: boolean;
}

/** The latest commands, newest first. The GM reads them all, and the others those that moved points. */
export function historyFor(world: Seen, most: number): HistoryLine[] {
  const { user, say } = world;
  const undone = new Set(world.log().flatMap(({ undoes }) => undoes));
  const own = ({ user: id, rolls }: LogRecord): boolean => user.gm || (id === user.id && rolls === 0);
  const reachable = new Set(
    undoable(world)
      .filter(own)
      .map(({ id }) => id),
  );
  const tell = narrator(world);
  const lines: HistoryLine[] = [];
  for (const record of world.log()) {
    if (lines.length >= most) break;
    const telling = user.gm ? tell(record) : () => "";
    if (record.ledger.length === 0 && (!user.gm || record.undoes.length > 0)) continue;
    lines.push({
      id: record.id,
      what: telling() ?? say("History.private"),
      user: user.gm && record.user !== user.id ? (world.users().find(({ id }) => id === record.user)?.name ?? "") : "",
      points: record.ledger.map(({ name, delta, cause, detail }) => ({ name, delta, cause, detail })),
      undone: undone.has(record.id),
      undoable: reachable.has(record.id),
    });
  }
  return lines;
}
