import { currentTargets } from "../../../documents/targets.ts";
import { castOf, encounterInPlay, fightOf, hidingOf, type Ref, type Rules, spaceOf } from "../../../rules/index.ts";
import { Board } from "../../encounter/board.ts";
import type { Control, Viewer } from "../../state/viewer.ts";
import { inviteView } from "../cast-view.ts";
import type { Pen } from "../pen.ts";
import { bandLine } from "./band-line.ts";
import { figureView, memberFigure } from "./figure-view.ts";
import { zonePanels } from "./zone-panels.ts";

/** With more faces than this, or with zones in several rows, each face is drawn small, with its name beside it. */
const MOST_LARGE = 11;

/** The picture that each kind of space makes of an encounter. Without one, everyone stands in a row. */
const PICTURES: Record<
  Rules["space"],
  (
    board: Board,
    pen: Pen,
  ) => { zones?: ReturnType<typeof zonePanels>; line?: object | undefined; addZone?: Control | undefined }
> = {
  none: () => ({}),
  bands: (board, pen) => ({ line: bandLine(board, pen) }),
  zones: (board, pen) => ({ zones: zonePanels(board, pen), addZone: board.viewer.gm({ type: "zone.add", name: "" }) }),
};

function encounterShown({ world }: Viewer): Ref | undefined {
  return [world.activeEncounter(), ...world.encounters()].find((ref) => encounterInPlay(world, ref));
}

/** Whether the space draws the scene's zones with their aspects, which then need no index cards. */
export const drawsZones = (viewer: Viewer): boolean =>
  !!spaceOf(viewer.world).chargesCrossing && !!encounterShown(viewer);

/** Everyone in the scene, where they stand. */
export function spaceOnTable(viewer: Viewer, pen: Pen) {
  const { world } = viewer;
  const encounter = encounterShown(viewer);
  const board = encounter ? new Board(viewer, fightOf(world, encounter)) : undefined;
  const picture = board ? PICTURES[world.rules.space](board, pen) : {};
  const drawn = !!(picture.zones ?? picture.line);
  const fighting = new Set(board?.members.map(({ person }) => person.ref));
  const cast = castOf(world);
  const [hiding, targets] = [hidingOf(world), currentTargets()];
  const others = cast
    .filter(({ ref }) => !fighting.has(ref))
    .map((person) => figureView(viewer, person, pen, { targets, encounter, hidden: !!hiding(person.ref) }));
  const members =
    board && !drawn
      ? board.members
          .toSorted((a, b) => board.toneOf(a.team) - board.toneOf(b.team))
          .map((member) => memberFigure(board, member, pen, false))
      : [];
  const adding = viewer.toggle(`${pen.scope} space add`);
  const apart = fighting.size > 0 || drawn;
  return {
    ...picture,
    gm: viewer.user.gm,
    crowded: (apart ? fighting.size : others.length) > MOST_LARGE || !!picture.zones?.tall,
    row: !drawn && { figures: apart ? members : others },
    bystanders: apart ? others : [],
    adding: viewer.user.gm && adding,
    invite:
      adding.on &&
      inviteView(
        viewer,
        "",
        cast.map(({ ref }) => ref),
        pen,
      ),
  };
}
