import { aspectsOn } from "../aspects/aspect.ts";
import { standingBlocks } from "../conflict/block.ts";
import { ASPECT_BONUS } from "../dice/outcome.ts";
import { newCard, type Mode } from "../engine/card.ts";
import type { Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import type { World } from "../engine/world.ts";
import { readyWeapons, type Extra } from "../people/extra.ts";
import { standingModifiers } from "../people/modifiers.ts";
import { needPerson, type Person } from "../people/person.ts";
import { needChoice } from "../people/trait.ts";
import { addEntry, numberSide, personSide, publicName, rollSide, setTraits, type Side } from "../rolls/side.ts";
import { sceneInPlay } from "../scenes/situation.ts";
import { rangeBetween } from "../space/spaces.ts";
import { chargeAction, turnModifiers } from "../turns/acting.ts";
import { seatOf } from "../turns/fight.ts";
import { ACTIONS, ACTOR, actorOf, newSubject, type Action, type Check, type Weapon } from "./check.ts";

/** The actions that these rules know, for this actor. */
export function actionsFor(world: World, actor: Ref): Action[] {
  const { outcomes, block, space } = world.rules;
  const fighting = !!seatOf(world, actor);
  const known = {
    overcome: true,
    advantage: true,
    attack: true,
    block: block && fighting,
    sprint: space === "zones" && fighting,
  };
  return outcomes === "passFail" ? ["overcome"] : ACTIONS.filter((action) => known[action]);
}

/** Whether the action can have an opponent. */
export const takesOpponent = (action: Action): boolean => action !== "block";

export const weaponOf = ({ ref, name, weapon, reach }: Extra): Weapon => ({ ref, name, rating: weapon ?? 0, reach });

/** Puts a draft against these opponents, or against a number if there are none. Whoever stays keeps their dice. */
export function setOpposition(tx: Tx, check: Check, opponents: readonly Ref[], difficulty?: number): void {
  if (check.targets.some(({ result }) => result)) refuse("closed");
  const actor = actorOf(check);
  if (opponents.includes(actor.who)) refuse("ownOpponent");
  const old = check.sides.slice(1);
  const sides = [...new Set(opponents)].map(
    (who) => old.find((side) => side.who === who) ?? personSide(tx, tx.newId(), needPerson(tx, who)),
  );
  if (sides.length === 0)
    sides.push(old.find((side) => !side.rolls) ?? numberSide(tx, tx.newId(), tx.rules.baseDifficulty));
  const [first] = sides;
  if (!first) return;
  if (difficulty !== undefined && !first.rolls) first.base = difficulty;
  check.sides = [actor, ...sides];
  check.targets = sides.map((side) => {
    const range = rangeBetween(tx, actor.who, side.who);
    return { side: side.id, bias: 0, range, ruled: "", applied: false, result: null };
  });
  // What was paid against the actor is not lost with the side that it was paid for.
  const present = (id: string): boolean => check.sides.some((side) => side.id === id);
  check.entries = check.entries
    .filter((entry) => (entry.kind === "obvious" ? !first.rolls : present(entry.side) || entry.cost !== "none"))
    .map((entry) => (present(entry.side) ? entry : { ...entry, side: first.id }));
  if (!first.rolls && !old.includes(first)) addProblems(tx, check, first);
}

function addProblems(tx: Tx, check: Check, side: Side): void {
  const scene = sceneInPlay(tx);
  if (!scene || !tx.rules.obviousAspects || !actorOf(check).pc) return;
  for (const { problem, name: label, ref: source, hidden } of aspectsOn(tx, scene.ref)) {
    if (problem)
      addEntry(tx, check, { side: side.id, kind: "obvious", label, source, hidden, value: ASPECT_BONUS, user: "" });
  }
}

export interface CheckPlan {
  /** Nobody, for a quick roll. */
  person: Person | undefined;
  traits: readonly string[];
  /** A quick roll's rating. */
  rating?: number | undefined;
  opponents: readonly Ref[];
  action?: Action | undefined;
  difficulty?: number | undefined;
  roll: boolean;
  mode: Mode;
  /** A check that the GM calls for is nobody's action. */
  called?: boolean;
}

function actorSide(tx: Tx, { person, traits, rating = 0 }: CheckPlan): Side {
  if (!person) return { ...numberSide(tx, ACTOR, rating), name: tx.user.name, rolls: true };
  const side = personSide(tx, ACTOR, person);
  setTraits(side, needChoice(tx, person, traits));
  return side;
}

/** Steps 1 to 3 with their defaults, and step 4 if `roll` is set. */
export function startCheck(tx: Tx, plan: CheckPlan): Check {
  const actor = actorSide(tx, plan);
  const actions = actionsFor(tx, actor.who);
  const aimed = plan.opponents.length > 0 && actions.includes("attack");
  const action = plan.action ?? (aimed ? "attack" : "overcome");
  if (!actions.includes(action)) refuse("noSuchAction");
  const [weapon] = readyWeapons(tx, actor.who);
  const name = publicName(tx, actor);
  const check = tx.create<Check>({
    type: "check",
    ...newCard(tx, tx.say("Summary.check", { name }), plan.mode),
    action,
    sides: [actor],
    targets: [],
    entries: [],
    effects: [],
    subject: newSubject(aimed ? "target" : "scene"),
    weapon: weapon ? weaponOf(weapon) : null,
    trade: false,
    blocking: { against: "attack", guards: "" },
    blocks: [],
    zone: "",
    holds: [],
    irregular: "",
    combatant: "",
    scale: tx.rules.outcomes,
    zero: tx.rules.ladder.zero,
    treats: "",
    narration: "",
  });
  const seat = plan.called ? undefined : seatOf(tx, actor.who);
  if (seat) {
    check.irregular = chargeAction(tx, seat, { cost: "major", what: "check" });
    if (!check.irregular) check.combatant = seat.member.combatant.ref;
  }
  check.blocks = standingBlocks(tx, actor.who);
  const modifiers = [
    ...(plan.person ? standingModifiers(tx, plan.person) : []),
    ...(seat ? turnModifiers(tx, actor.who) : []),
  ];
  for (const modifier of modifiers) addEntry(tx, check, { ...modifier, side: ACTOR, kind: "modifier" });
  setOpposition(tx, check, takesOpponent(action) ? plan.opponents : [], plan.difficulty);
  // A player never sees their own blind card, so they could not roll from it.
  if (plan.roll || plan.mode === "blind") rollSide(tx, check, actorOf(check));
  return check;
}
