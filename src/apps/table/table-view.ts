import { isActor } from "../../data/store/guards.ts";
import { documentAt } from "../../data/store/lookup.ts";
import { say } from "../../data/words.ts";
import { gmPurse, partyAtHand, type Purse, type Ref, sceneInPlay, type Situation } from "../../rules/index.ts";
import { gameOffer, gameView } from "../making/game-view.ts";
import { growingView } from "../making/progress-view.ts";
import { makeView } from "../opposition/make-view.ts";
import { tablePaperMenu } from "../paper/menu.ts";
import { backdropView } from "../parts/avatar-view.ts";
import { pointsView } from "../parts/points-view.ts";
import { addHint } from "../parts/writing.ts";
import { parkedRows } from "../prep/parked-view.ts";
import type { Viewer } from "../state/viewer.ts";
import { boardView } from "./board-view.ts";
import { peopleCards } from "./cast-view.ts";
import { handView } from "./hand-view.ts";
import { ledgerView } from "./ledger-view.ts";
import { type Pen, penView } from "./pen.ts";
import { placeInFront, placeView } from "./presence.ts";
import { drawsZones, spaceOnTable } from "./space/space-view.ts";
import { cardInView, stageView } from "./stage/stage-view.ts";
import { toolsView } from "./tools-view.ts";

/** What the keys of the Table's view state start with. */
export const TABLE = "table";

/** The switch between implicit and explicit. */
export function modesView(viewer: Viewer, scene: Situation) {
  return [false, true].map((explicit) => ({
    on: scene.explicit === explicit,
    label: say(explicit ? "Table.explicit" : "Table.implicit"),
    tip: say(explicit ? "Table.explicitTip" : "Table.implicitTip"),
    control: viewer.gm({ type: "scene.explicit", situation: scene.ref, explicit }),
  }));
}

function headView(viewer: Viewer, scene: Situation) {
  const toggle = viewer.user.gm ? viewer.toggle(`${TABLE} scene`) : undefined;
  const modes = modesView(viewer, scene);
  return {
    ref: scene.ref,
    name: scene.name,
    mode: modes.find(({ on }) => on),
    toggle,
    menu: toggle?.on && { modes, rename: viewer.plain({ type: "scene.set", situation: scene.ref }) },
  };
}

/** The rows above the roll, which a map takes the place of. */
function topView(viewer: Viewer, purse: Purse, pen: Pen, held: Ref | undefined) {
  const { world, user } = viewer;
  const scene = sceneInPlay(world);
  const actor = scene && documentAt(scene.ref);
  return {
    backdrop: backdropView((isActor(actor) && actor.img) || ""),
    // The Table lies over Foundry's own sign.
    paused: game.paused,
    scene: scene && headView(viewer, scene),
    waits: world.party().includes(user.character) && !partyAtHand(world).includes(user.character),
    parked: user.gm && parkedRows(viewer).slice(0, 1),
    begin: !scene && viewer.gm({ type: "scene.begin", name: "" }),
    purse: pointsView(viewer, purse, true),
    paper: tablePaperMenu(viewer),
    spread: viewer.toggle(`${TABLE} spread`),
    ask: !user.gm && viewer.plain({ type: "question.ask", text: "" }),
    board: boardView(viewer, { scene: scene ?? "none", game: true, zones: !drawsZones(viewer) }, pen),
    space: spaceOnTable(viewer, pen),
    growing: growingView(viewer),
    gameOffer: gameOffer(viewer),
    people: peopleCards(viewer, pen, cardInView(viewer), held),
  };
}

export function tableView(viewer: Viewer) {
  const { world, user } = viewer;
  const onMap = placeInFront(world) === "map";
  const frame = { onMap, gm: user.gm, places: placeView(viewer) };
  const purse = gmPurse(world);
  if (!purse) return { ...frame, waiting: true };
  const pen = penView(viewer, sceneInPlay(world), TABLE);
  const unfold = viewer.toggle(`${TABLE} unfold`);
  const folded = onMap && !unfold.on;
  const hand = handView(viewer, pen, folded);

  const game = !onMap && gameView(viewer);
  const stage = stageView(viewer, onMap);
  return {
    ...frame,
    game,
    ...(!onMap && !game && topView(viewer, purse, pen, hand.person?.ref)),
    pen,
    stage: (!game || cardInView(viewer)?.open) && stage,
    hand,
    unfold,
    folded,
    make: makeView(viewer, pen),
    makeHint: addHint(
      say(onMap ? "Hand.makeShort" : world.rules.traits.length > 0 ? "Hand.make" : "Hand.makeUnrated"),
      pen.hidden,
    ),
    tools: user.gm && !folded && toolsView(viewer, TABLE),
    ledger: !folded && ledgerView(viewer, TABLE),
  };
}
