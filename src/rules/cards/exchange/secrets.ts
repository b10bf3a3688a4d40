import { byId, combatantRef, kindOf, refuse } from "../../base/index.ts";
import { type Events, openCardsOf, type Tx, type User, type World } from "../../engine/index.ts";
import { isUnseen, needSide, newSubject, type Side, type Sight } from "../../model/index.ts";
import {
  activeDeclarations,
  type Declaration,
  type ExchangeCard,
  fightFor,
  isRevealed,
  targetsOf,
} from "./exchange.ts";

/** Whether a user may read a declaration before the reveal. A player's secret is kept from the GM too. */
function readsDeclaration(world: World, user: User, declaration: Declaration, side: Side): boolean {
  if (!declaration.secret || declaration.user === user.id) return true;
  return user.gm ? world.users().some(({ id, gm }) => gm && id === declaration.user) : world.owns(user, side.who);
}

/** A secret declaration keeps only that it was made, and has no parts. Those of the unseen keep only their numbers. */
export function redactExchange({ truth, user, hides }: Sight, card: ExchangeCard, stored: ExchangeCard): ExchangeCard {
  const fight = stored.applied ? undefined : fightFor(truth, stored);
  const revealed = fight ? isRevealed(stored, fight) : stored.revealed || !!stored.applied;
  const secrets = new Set<string>();
  const sides = byId(card.sides);
  const declarations = (fight ? activeDeclarations(stored, fight) : stored.declarations).map(
    (declaration): Declaration => {
      const { side, subject, weapon } = declaration;
      if (!revealed && !readsDeclaration(truth, user, declaration, needSide(stored, side))) {
        secrets.add(side);
        return {
          ...declaration,
          action: "overcome",
          broad: false,
          undivided: false,
          subject: newSubject("scene"),
          weapon: null,
          parts: [],
        };
      }
      return isUnseen(sides.get(side) ?? refuse("changed"))
        ? { ...declaration, subject: { ...subject, text: "" }, weapon: weapon && { ...weapon, name: "" } }
        : declaration;
    },
  );
  // Being aimed at is enough to put a side on the card.
  const involved = new Set(
    revealed ? [] : declarations.flatMap((declaration) => [declaration.side, ...targetsOf(declaration)]),
  );
  const known = (id: string): boolean => !hides(combatantRef(card.encounter, id));
  return {
    ...card,
    revealed,
    declarations,
    sides: card.sides
      .filter(({ id }) => revealed || involved.has(id))
      .map((side) => (secrets.has(side.id) ? { ...side, traits: [], base: 0 } : side)),
    entries: card.entries.filter(({ side }) => !secrets.has(side)),
    stunts: card.stunts.filter(({ side }) => !secrets.has(side)),
    bonds: card.bonds.filter(({ a, b }) => known(a) && known(b)),
    effects: card.effects.filter(({ kind, hidden }) => user.gm || kind !== "bondBroken" || !hidden),
  };
}

/** Once secrets are out they stay out, even if whoever had yet to declare comes back. */
export function keepRevealed(tx: Tx, { changes }: Events["commandDone"]): void {
  if (!changes.some(({ ref, fields }) => kindOf(ref) === "Combatant" || fields.includes("takenOut"))) return;
  for (const card of openCardsOf(tx, "exchange")) {
    const fight = fightFor(tx, card);
    if (fight && card.declarations.length > 0 && isRevealed(card, fight)) tx.edit(card).revealed = true;
  }
}
