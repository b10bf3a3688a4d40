import { say } from "../../data/words.ts";
import { historyFor, LIMITS } from "../../rules/index.ts";
import { signed } from "../base/words.ts";
import type { Viewer } from "../state/viewer.ts";

const SHOWN = 12;

/** Who lately spent or gained which point and why. The GM also reads every other command, and can undo each. */
export function ledgerView(viewer: Viewer, scope: string) {
  const toggle = viewer.toggle(`${scope} ledger open`);
  const more = viewer.toggle(`${scope} ledger`);
  const history = !toggle.on && !viewer.user.gm ? [] : historyFor(viewer.world, more.on ? LIMITS.log : SHOWN + 1);
  const lines = history.slice(0, more.on ? undefined : SHOWN).map(({ id, what, user, points, undone, undoable }) => ({
    id,
    what,
    // Points given by hand say it all.
    told: !!what && !points.some(({ cause }) => cause === "byHand"),
    user,
    undone,
    points: points.map(({ name, delta, cause, detail }) => ({
      name,
      delta: signed(delta),
      cause: say(`Cause.${cause}`),
      detail,
    })),
    undo: undoable && (viewer.gm({ type: "undo", id }) ?? viewer.able({ type: "undo", id })),
  }));
  return { toggle, more: history.length > SHOWN && more, lines, last: lines.find(({ undo }) => undo) };
}
