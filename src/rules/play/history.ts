import type { Say } from "../base/index.ts";
import { controls, type LedgerLine, type LogRecord, undoable, type User, type World } from "../engine/index.ts";
import { aspectsInPlay, hiddenActors, isSecret } from "../sight/index.ts";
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
export function historyFor(world: World, user: User, most: number, say: Say): HistoryLine[] {
  const undone = new Set(world.log().flatMap(({ undoes }) => undoes));
  const own = ({ user: id, rolls }: LogRecord): boolean => user.gm || (id === user.id && rolls === 0);
  const reachable = new Set(
    undoable(world)
      .filter(own)
      .map(({ id }) => id),
  );
  const hidden = hiddenActors(world);
  // An aspect may have been hidden since it was paid for.
  const veiled = user.gm ? [] : aspectsInPlay(world, { ...user, gm: true }).filter((aspect) => isSecret(world, aspect));
  const secrets = new Set(veiled.map(({ name }) => name));
  const tell = narrator(world, user, say);
  const lines: HistoryLine[] = [];
  for (const record of world.log()) {
    if (lines.length >= most) break;
    const telling = tell(record);
    if (record.ledger.length === 0 && (!user.gm || record.undoes.length > 0)) continue;
    const told = user.gm ? telling() : "";
    const trusted = user.gm && told !== undefined;
    lines.push({
      id: record.id,
      what: told ?? say("History.private"),
      user: user.gm && record.user !== user.id ? (world.users().find(({ id }) => id === record.user)?.name ?? "") : "",
      points: record.ledger.map(({ purse, name, delta, cause, detail, secret }) => ({
        name: hidden.has(purse) && !controls(world, user, purse) ? say("Check.unseen") : name,
        delta,
        cause,
        detail: (secret && !trusted) || secrets.has(detail) ? "" : detail,
      })),
      undone: undone.has(record.id),
      undoable: reachable.has(record.id),
    });
  }
  return lines;
}
