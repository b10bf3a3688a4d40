import { say } from "../../data/words.ts";
import { bandBetween, zoneOf, type Member, type Rules } from "../../rules/index.ts";
import { bandsView, placeAtBandView } from "./bands-view.ts";
import type { Board } from "../encounter/board.ts";
import { placeInZoneView, zonesView } from "./zones-view.ts";

interface Partial {
  partial: string;
  view: object;
}

/** What the tracker shows of one kind of space. */
interface SpaceView {
  /** Whether the GM picks the band at which the NPCs start. */
  startsApart?: boolean;
  /** Inside the current turn. */
  inTurn?: (board: Board, member: Member) => Partial;
  /** Below the turn, always. */
  panel?: (board: Board) => Partial;
  /** A few words on a member's row. */
  where?: (board: Board, member: Member) => string;
  /** The GM's buttons for putting a member somewhere. */
  place?: (board: Board, member: Member) => object | undefined;
}

const spaces: Record<Rules["space"], SpaceView> = {
  none: {},
  bands: {
    inTurn: (board, member) => ({ partial: "fourfold/tracker/spaces/bands", view: bandsView(board, member) }),
    where({ origin, viewer, fight }, member) {
      return origin && origin !== member ? say(`Range.${bandBetween(viewer.world, fight, origin, member)}`) : "";
    },
    place: placeAtBandView,
    startsApart: true,
  },
  zones: {
    panel: (board) => ({ partial: "fourfold/tracker/spaces/zones", view: zonesView(board) }),
    where: ({ viewer }, member) => zoneOf(viewer.world, member)?.name ?? "",
    place: placeInZoneView,
  },
};

export const spaceView = (board: Board): SpaceView => spaces[board.viewer.world.rules.space];
