import { say } from "../../data/words.ts";
import {
  activeDeclarations,
  actorOf,
  type Card,
  contenderOf,
  diceHaveFallen,
  favouredSide,
  fightFor,
  hasRolled,
  invokeOptions,
  isPlain,
  isReady,
  isUnseen,
  needSide,
  obviousOpen,
  ownSide,
  playsSide,
  type RollCard,
  rowsOf,
  scoringSide,
  type Side,
  winnerOf,
} from "../../rules/index.ts";
import { readLocal } from "../common/local.ts";
import type { Viewer } from "../common/viewer.ts";

type Named = { aspect: string } | { text: string };

/** The sides of a card that can be helped, and the viewer's own. Without one, nothing is offered until they pick. */
function sidesOf({ world, user }: Viewer, card: RollCard): { sides: Side[]; favoured: Side | undefined } {
  const among = (sides: Side[]) => ({ sides, favoured: ownSide(world, user, card, sides) });
  switch (card.type) {
    case "check": {
      const alone = card.action === "block" || isPlain(card);
      const sides = card.sides.filter((side) => !side.settled && (side === actorOf(card) || !alone));
      return { sides, favoured: favouredSide(world, user, card) };
    }
    case "contest": {
      const sides = card.contenders.flatMap((contender) => scoringSide(card, contender) ?? []);
      if (winnerOf(card) || card.hits.length > 0 || !sides.some(({ rolls }) => rolls)) return among([]);
      const team = user.gm ? undefined : contenderOf(card, user.character);
      return team ? { sides, favoured: scoringSide(card, team) } : among(sides);
    }
    case "challenge": {
      const pending = card.tasks.filter(({ roll, result }) => roll && !result);
      const rolls = pending.map((task) => {
        const roller = needSide(card, task.roll);
        // Someone can roll for several tasks, so the task tells their rolls apart.
        const twice = card.sides.some((other) => other !== roller && other.who === roller.who);
        return twice ? { ...roller, name: `${roller.name}: ${needSide(card, task.id).name}` } : roller;
      });
      const difficulties = pending
        .map(({ id }) => needSide(card, id))
        .map((side) => ({ ...side, name: say("Invoke.opposition", { name: side.name }) }));
      return among([...rolls, ...difficulties]);
    }
    case "exchange": {
      const fight = !card.applied && diceHaveFallen(card) && fightFor(world, card);
      const sides = fight ? rowsOf(card, activeDeclarations(card, fight)).map(({ side }) => side) : [];
      return among(
        knownSides([...new Set(sides)])
          .filter(isReady)
          .toSorted(byName),
      );
    }
    default:
      return among(knownSides(card.sides).filter(hasRolled));
  }
}

export const byName = (a: Side, b: Side): number => Number(b.pc) - Number(a.pc) || a.name.localeCompare(b.name);

/** Hidden combatants have no row for those who do not know of them. */
export const knownSides = (sides: Side[]): Side[] => sides.filter((side) => !isUnseen(side));

/** Whom this viewer's next invoke on a card is for, or undefined if the card takes none now. */
export function helpedOn(viewer: Viewer, card: RollCard) {
  const { sides, favoured } = sidesOf(viewer, card);
  if (!card.open || sides.length === 0) return undefined;
  const key = `${card.ref} side`;
  return { key, sides, side: sides.find(({ id }) => id === readLocal(key)) ?? favoured };
}

/** How this viewer invokes on a card now: for which side, and with which controls. Chips and price tags share it. */
export function invokerOf(viewer: Viewer, card: Card | undefined) {
  const { world, user } = viewer;
  if (!card || !("sides" in card)) return undefined;
  const side = helpedOn(viewer, card)?.side;
  if (!side) return undefined;
  const plays = playsSide(world, user, card, side);
  const reroll = world.rules.reroll && hasRolled(side) && plays ? viewer.toggle(`${card.ref} reroll`) : undefined;
  const at = { card: card.ref, side: side.id };
  const takesObvious = card.type === "check" && plays && obviousOpen(world, card, side);
  return {
    card,
    side,
    /** The switch that makes the next invoke a reroll. */
    reroll,
    /** What could still be invoked, best first. */
    offers: invokeOptions(world, user, card, side),
    invoke: (aspect: { aspect: string; free: boolean } | { text: string }) => {
      const control = viewer.control({ type: "roll.invoke", ...at, reroll: !!reroll?.on, ...aspect });
      return control && reroll?.on ? { ...control, resets: reroll.key } : control;
    },
    /** The free +2, if it is open to the side. */
    obvious: (aspect: Named) => (takesObvious ? viewer.plain({ type: "check.obvious", ...at, ...aspect }) : undefined),
  };
}
