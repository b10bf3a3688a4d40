import * as v from "valibot";
import { caughtInZone } from "../../actions/index.ts";
import { byId, is, isGraded, patch, refuse } from "../../base/index.ts";
import { command, gm, ITEMS, need, type Tx, type World } from "../../engine/index.ts";
import {
  allChoices,
  defenceKeys,
  type Fight,
  hasRolled,
  highest,
  type Member,
  needChoice,
  newSubject,
  obstacleOf,
  type Person,
  playsMember,
  type Side,
  type TraitChoice,
  usesAny,
} from "../../model/index.ts";
import { methodOf, traitRows } from "../../options/index.ts";
import { readyWeapons, weaponOf } from "../../people/extra.ts";
import { allowTarget } from "../../people/opposition/obstacles.ts";
import { addTeamwork, memberSide, numberSide, setTraits, withdrawSides, withdrawStunts } from "../../rolls/index.ts";
import { seenByGiver } from "../../sight/index.ts";
import {
  type Declaration,
  declarationOf,
  type Deed,
  DEEDS,
  diceHaveFallen,
  editExchange,
  type ExchangeCard,
  fightFor,
  isObstacle,
  isRevealed,
  newPart,
  targetsOf,
} from "./exchange.ts";
import { Spreading } from "./spreading.ts";

export function deedsFor(world: World, person?: Person): readonly Deed[] {
  if (!isGraded(world.rules)) return ["overcome"];
  return obstacleOf(person) ? ["attack", "advantage"] : DEEDS;
}

/** Someone's choices that the rules allow for attacking or defending. Traits of their own always are. */
function fitFor(world: World, person: Person, use: "attacks" | "defends" | ""): TraitChoice[] {
  const unfit = traitRows(world.rules)
    .filter((each) => use && !each[use])
    .map(({ key }) => key);
  const all = allChoices(world, person);
  const fit = all.filter((choice) => !usesAny(choice, unfit));
  return fit.length > 0 ? fit : all;
}

/** A target resists with the traits that are used against them if those can defend, and otherwise with their best that suits. */
function defenceOf(world: World, target: Person, against: Pick<Side, "traits">): number | null {
  const mirrors = ({ traits }: TraitChoice): boolean =>
    traits.length > 0 &&
    traits.length === against.traits.length &&
    traits.every(({ key, name }, at) => (key || name) === (against.traits[at]?.key || against.traits[at]?.name));
  world.relyOn?.(target.ref, ITEMS);
  const [fit, keys] = [fitFor(world, target, "defends"), defenceKeys(world.rules, against.traits)];
  const suited = (each: TraitChoice): boolean => usesAny(each, keys) || each.traits.every(({ key }) => !key);
  return (highest(fit.filter(mirrors)) ?? highest(fit.filter(suited)) ?? highest(fit))?.total ?? null;
}

function ensureSide(tx: Tx, card: ExchangeCard, member: Member): Side {
  const known = card.sides.find((side) => side.id === member.id);
  const side = known ?? memberSide(tx, member);
  if (!known) card.sides.push(side);
  return side;
}

/** A combatant whom this user can aim at. A hidden one is refused exactly like one who has left. */
function needTarget(tx: Tx, card: ExchangeCard, fight: Fight, id: string): Member {
  const member =
    fight.members.find((each) => each.id === id && !seenByGiver(tx).hides(each.combatant.ref)) ?? refuse("gone");
  if (!member.able) refuse("outOfFight", { name: member.combatant.name });
  ensureSide(tx, card, member);
  return member;
}

/** Removes a side's declaration, with the GM's links to it. What was paid for the side stays. */
function withdraw(card: ExchangeCard, side: string): void {
  const own = declarationOf(card, side);
  if (!own) return;
  const parts = byId(own.parts);
  card.declarations = card.declarations.filter((declaration) => declaration !== own);
  card.edits = card.edits.filter(({ from, to }) => !parts.has(from) && !parts.has(to));
}

/** A player cannot change a declaration once they know more than they did. */
export function allowChange(tx: Tx, card: ExchangeCard): void {
  if (!tx.user.gm && isLocked(card)) refuse("declarationLocked");
}

/** Widens a declared attack to everyone in its first target's zone, undivided. Allies count, and the attacker does not. */
export function declareZone(tx: Tx, card: ExchangeCard, side: Side): void {
  const fight = fightFor(tx, card) ?? refuse("exchangeOver");
  const declaration = declarationOf(card, side.id) ?? refuse("changed");
  if (declaration.action !== "attack") refuse("noSuchAction");
  const known = targetsOf(declaration);
  const centre = card.sides.find(({ id }) => id === known[0])?.who || side.who;
  const caught = caughtInZone(tx, side.who, centre);
  const ids = fight.members.flatMap(({ id, person }) => (caught.includes(person.ref) ? id : []));
  const kept = declaration.parts.filter(({ targets }) => targets.some((id) => ids.includes(id)));
  const { traits } = side;
  const added = ids
    .filter((id) => !known.includes(id))
    .map((id) => {
      const defence = defenceOf(tx, needTarget(tx, card, fight, id).person, { traits });
      return newPart(`${side.id}-${id}`, [id], defence);
    });
  patch(declaration, { undivided: true, parts: [...kept, ...added] });
}

interface Plan {
  action: Deed;
  targets: string[];
  broad: boolean;
  secret: boolean;
  text: string;
  traits?: string[] | undefined;
}

const isLocked = (card: ExchangeCard): boolean =>
  diceHaveFallen(card) || (card.revealed && card.declarations.some(({ secret }) => secret));

function declare(tx: Tx, card: ExchangeCard, fight: Fight, member: Member, plan: Plan): Declaration {
  const { id, person, combatant } = member;
  const { action, secret, text } = plan;
  const targets = [...new Set(plan.targets)];
  if (!member.able) refuse("outOfFight", { name: combatant.name });
  const { opening } = fight.encounter;
  if (opening && member.team !== opening) refuse("cannotActYet", { name: combatant.name });
  if (!deedsFor(tx, person).includes(action)) refuse("noSuchAction");
  if (targets.includes(id)) refuse("ownOpponent");
  if (action === "attack" && targets.length === 0) refuse("needsTarget");
  if (declarationOf(card, id)) allowChange(tx, card);

  const use = action === "attack" ? "attacks" : action === "defend" ? "defends" : "";
  const choice = plan.traits
    ? needChoice(tx, person, plan.traits)
    : (highest(fitFor(tx, person, use)) ?? refuse("changed"));
  const defences = targets.map((target) => {
    const obstacle = card.sides.find((each) => !each.rolls && each.id === target);
    if (obstacle) return obstacle.base;
    const other = needTarget(tx, card, fight, target);
    allowTarget(tx, action, other.person);
    return other.team === member.team && action !== "attack" ? null : defenceOf(tx, other.person, choice);
  });
  const broad = plan.broad && targets.length > 0 && (action === "advantage" || action === "overcome");
  const whole = broad || action === "defend" || targets.length === 0;
  const [weapon] = action === "attack" ? readyWeapons(tx, person.ref) : [];
  const side = ensureSide(tx, card, member);
  withdrawStunts(tx, card, side);
  setTraits(tx, side, choice);
  if (hasRolled(side)) addTeamwork(tx, card, side);
  withdraw(card, id);
  const declaration: Declaration = {
    side: id,
    team: member.team,
    action,
    broad,
    undivided: false,
    secret: secret && !card.revealed,
    user: tx.user.id,
    subject: newSubject(whole ? "scene" : "target", text),
    weapon: weapon ? weaponOf(weapon) : null,
    parts: whole
      ? [newPart(`${id}-0`, targets)]
      : targets.map((target, index) => newPart(`${id}-${index}`, [target], defences[index])),
  };
  card.declarations.push(declaration);
  return declaration;
}

const targetsInput = v.optional(is.list(is.id, 50), []);

export const declareCommands = {
  /** Declares one action for each of `members`. Without `traits` each uses their best. With `spread` each picks a foe. */
  "exchange.declare": command({
    input: {
      card: is.ref,
      members: v.pipe(is.list(is.id), v.nonEmpty()),
      action: v.picklist(DEEDS),
      traits: v.optional(is.traits),
      targets: targetsInput,
      spread: v.optional(v.boolean(), false),
      broad: v.optional(v.boolean(), false),
      secret: v.optional(v.boolean(), false),
      text: v.optional(is.line, ""),
    },
    who(tx, { card, members, spread }) {
      const fight = fightFor(tx, need(tx, card, "exchange")) ?? refuse("exchangeOver");
      const plays = (id: string): boolean =>
        fight.members.some((each) => each.id === id && playsMember(tx, tx.user, each));
      return gm(tx) || (!spread && members.every(plays));
    },
    decide(tx, { card: ref, members, spread, ...plan }) {
      const { card, fight } = editExchange(tx, ref);
      card.revealed = isRevealed(card, fight);
      const spreading = spread ? new Spreading(tx, card, fight) : undefined;
      const roster = byId(fight.members);
      for (const id of new Set(members)) {
        const member = roster.get(id) ?? refuse("gone");
        if (spreading) plan.targets = spreading.targetsFor(member);
        const declaration = declare(tx, card, fight, member, plan);
        spreading?.note(declaration);
      }
      card.revealed = isRevealed(card, fight);
    },
  }),

  /** Ends the declaring, without whoever has not declared. */
  "exchange.reveal": command({
    input: { card: is.ref },
    who: gm,
    decide(tx, { card: ref }) {
      const { card } = editExchange(tx, ref);
      if (card.declarations.every(isObstacle)) refuse("nobodyDeclared");
      card.revealed = true;
    },
  }),

  /** Adds a passive obstacle with a fixed score, which stops the actions of `targets`. */
  "exchange.obstacle": command({
    input: { card: is.ref, name: is.text, score: is.whole(), targets: targetsInput },
    who: gm,
    decide(tx, { card: ref, name, score, targets }) {
      const { card, fight } = editExchange(tx, ref);
      if (!methodOf(card.options).direct) refuse("noSuchAction");
      for (const target of targets) needTarget(tx, card, fight, target);
      const side = tx.newId();
      card.sides.push({ ...numberSide(tx, side, score), name });
      card.declarations.push({
        side,
        team: "",
        action: "overcome",
        broad: true,
        undivided: false,
        secret: false,
        user: tx.user.id,
        subject: newSubject("scene"),
        weapon: null,
        parts: [newPart(`${side}-0`, targets)],
      });
    },
  }),

  /** Strikes out an obstacle, or someone's action. Their dice stay, should they declare again. */
  "exchange.strike": command({
    input: { card: is.ref, side: is.id },
    who: gm,
    decide(tx, { card: ref, side }) {
      const { card } = editExchange(tx, ref);
      const declaration = declarationOf(card, side) ?? refuse("changed");
      withdraw(card, side);
      if (!isObstacle(declaration)) return;
      withdrawSides(tx, card, [side]);
      for (const part of card.declarations.flatMap(({ parts }) => parts)) {
        if (part.targets.includes(side))
          patch(part, { targets: part.targets.filter((id) => id !== side), defence: null });
      }
    },
  }),
};
