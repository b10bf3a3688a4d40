import {
  type Card,
  commandForRow,
  controls,
  effectOf,
  placedRows,
  playsSide,
  type Ref,
  type RollCard,
  type Side,
  type Standing,
  stuntOptions,
  type StuntRow,
  stuntsOf,
} from "../../../rules/index.ts";
import { joined, signed } from "../../base/words.ts";
import type { Viewer } from "../../state/viewer.ts";
import { offerWords } from "../../stunts/stunt-view.ts";

function offersOn(viewer: Viewer, card: RollCard, side: Side, wanted: (standing: Standing | undefined) => boolean) {
  const options = stuntOptions(viewer.world, card, side);
  return options
    .filter(({ standing }) => wanted(standing))
    .map((option) => {
      const { stunt, index, value, standing, entry } = option;
      const several = options.some((other) => other !== option && other.stunt === stunt && other.index === index);
      const at = { card: card.ref, side: side.id, stunt: stunt.ref, row: index, ...(standing && { at: standing.id }) };
      return {
        key: `${card.ref} ${side.id} ${stunt.ref} ${index} ${standing?.id ?? ""}`,
        name: joined(stunt.name, several && standing?.other?.name),
        value: value !== 0 || effectOf(option.row)?.swaps ? signed(value) : "",
        ...offerWords(viewer.world, option),
        toggles: !standing?.settledBy,
        answers: !!standing,
        on: !!entry,
        // Once an outcome has been taken, only what would work is offered.
        control: viewer[standing?.settledBy ? "able" : "control"]({
          type: entry ? "stunt.withdraw" : "stunt.apply",
          ...at,
        }),
      };
    })
    .filter(({ control }) => control);
}

const listed = <T>(offers: T[]) => (offers.length > 0 ? { offers } : undefined);

/**
 * The stunts that fit a side's roll, for whoever plays it. A second click takes one back. The `answers` to an outcome
 * or a hit come and go with the totals, so they have a place of their own, after the invokes.
 */
export function stuntsView(viewer: Viewer, card: RollCard, side: Side) {
  const offers = playsSide(viewer.world, viewer.user, card, side)
    ? offersOn(viewer, card, side, (standing) => !standing?.settledBy)
    : [];
  return {
    stunts: listed(offers.filter(({ answers }) => !answers)),
    answers: listed(offers.filter(({ answers }) => answers)),
  };
}

/** The offers to every side that this viewer plays. The GM could play anyone, but is offered only what no player is. */
function ownOffers(viewer: Viewer, card: RollCard, wanted: (standing: Standing | undefined) => boolean) {
  const { world, user } = viewer;
  const played = (who: Ref): boolean => world.users().some((each) => !each.gm && each.character === who);
  const sides = card.sides.filter((side) => playsSide(world, user, card, side) && !(user.gm && played(side.who)));
  return listed(sides.flatMap((side) => offersOn(viewer, card, side, wanted)));
}

/** The stunts that answer a hit which waits on a card. */
export const stuntsAtView = (viewer: Viewer, card: RollCard, at: string) =>
  ownOffers(viewer, card, (standing) => standing?.id === at && !standing.settledBy);

/** The stunts that can still answer an outcome which has been taken. */
export const lateStuntsView = (viewer: Viewer, card: Card) =>
  "sides" in card ? ownOffers(viewer, card, (standing) => !!standing?.settledBy) : undefined;

/** Someone's stunts that can be used now with a click, apart from any roll. */
export const usableStuntsView = (viewer: Viewer, actor: Ref, fits: (row: StuntRow) => boolean = () => true) =>
  listed(
    (controls(viewer.world, viewer.user, actor) ? stuntsOf(viewer.world, actor) : [])
      .flatMap(placedRows)
      .flatMap((placed) => {
        const { stunt, index, row } = placed;
        const command = row.trigger === "use" && fits(row) && commandForRow(viewer.world, placed);
        const control = command && viewer.able(command);
        return control
          ? { key: `${stunt.ref} ${index} use`, name: stunt.name, ...offerWords(viewer.world, placed), control }
          : [];
      }),
  );
