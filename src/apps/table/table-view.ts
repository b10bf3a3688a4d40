import { say } from "../../data/words.ts";
import {
  allOpenCards,
  type Card,
  find,
  gmPurse,
  sceneInPlay,
  sceneRecords,
  type Situation,
  stepsOf,
} from "../../rules/index.ts";
import { cardView } from "../cards/card-view.ts";
import { pointsView } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";
import { boardView, penView } from "./board-view.ts";
import { castView } from "./cast-view.ts";
import { ledgerView } from "./ledger-view.ts";
import { toolsView } from "./tools-view.ts";

/** What the keys of the Table's view state start with. */
export const TABLE = "table";

const MOST_CARDS = 6;

/** The switch between implicit and explicit. */
export function modesView(viewer: Viewer, scene: Situation) {
  return [false, true].map((explicit) => ({
    on: scene.explicit === explicit,
    label: say(explicit ? "Table.explicit" : "Table.implicit"),
    tip: say(explicit ? "Table.explicitTip" : "Table.implicitTip"),
    control: viewer.gm({ type: "scene.explicit", situation: scene.ref, explicit }),
  }));
}

/** The check that was settled last in this scene. It stays on the Table, to be told and followed up. */
function lastResult({ world }: Viewer): Card | undefined {
  for (const record of sceneRecords(world)) {
    const steps = record.type === "check.resolve" || record.type === "check.start" ? stepsOf(record) : [];
    const [check] = steps.flatMap(({ ref }) => find(world, ref, "check") ?? []);
    if (check) return check.open ? undefined : check;
  }
  return undefined;
}

export function tableView(viewer: Viewer) {
  const { world, user } = viewer;
  const scene = sceneInPlay(world);
  const purse = gmPurse(world);
  if (!purse) return { waiting: true };
  const pen = penView(viewer, scene, TABLE);
  const open = allOpenCards(world).toReversed();
  const all = viewer.toggle(`${TABLE} cards`);
  const last = lastResult(viewer);
  return {
    gm: user.gm,
    scene: scene && {
      ref: scene.ref,
      name: scene.name,
      rename: viewer.gm({ type: "scene.set", situation: scene.ref }),
      modes: modesView(viewer, scene).filter(({ on }) => on || user.gm),
    },
    begin: !scene && viewer.gm({ type: "scene.begin", name: "" }),
    purse: pointsView(viewer, purse, true),
    tools: user.gm && toolsView(viewer, TABLE),
    ask: !user.gm && viewer.plain({ type: "question.ask", text: "" }),
    pen,
    board: boardView(viewer, { scene: scene ?? "none", game: true }, pen),
    cast: castView(viewer, pen),
    cards: [...open.slice(0, all.on ? undefined : MOST_CARDS), ...(last ? [last] : [])].map((card) =>
      cardView(viewer, card),
    ),
    all: open.length > MOST_CARDS && all,
    ledger: ledgerView(viewer, TABLE),
  };
}
