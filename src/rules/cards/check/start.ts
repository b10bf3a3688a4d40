import { ASPECT_BONUS, isGraded, type Ref, refuse } from "../../base/index.ts";
import { isPrivate, itemsWith, type Mode, need, type Tx, type World } from "../../engine/index.ts";
import {
  type Action,
  ACTIONS,
  aspectsOn,
  fighterOf,
  findPerson,
  needChoice,
  needPerson,
  newSubject,
  obstacleOf,
  type Person,
  postOf,
  sceneInPlay,
  type Side,
  takesTurns,
} from "../../model/index.ts";
import { OBSTACLE_TERMS, usesScale } from "../../options/index.ts";
import { readyWeapons, weaponOf } from "../../people/extra.ts";
import { allowTarget, weaponOfObstacle } from "../../people/opposition/obstacles.ts";
import { addEntry, newRoll, numberSide, personSide, rollFor, setUp, withdrawSpending } from "../../rolls/index.ts";
import { isSecret } from "../../sight/index.ts";
import { chargeAction, turnModifiers } from "../../turns/acting.ts";
import { rangeBetween, spaceOf } from "../../turns/space/spaces.ts";
import { activeBlocks } from "./block.ts";
import { ACTOR, actorOf, type Check, type MetObstacle } from "./check.ts";

/** The actions that these rules know, for this actor. */
export function actionsFor(world: World, actor: Ref): Action[] {
  const [{ block }, { sprints }] = [world.rules, spaceOf(world)];
  const person = findPerson(world, actor);
  if (person && !takesTurns(person)) return [];
  if (obstacleOf(person) && isGraded(world.rules)) return ["attack", "advantage"];
  const fighting = !!fighterOf(world, actor);
  const known = {
    overcome: true,
    advantage: true,
    attack: true,
    block: block && fighting,
    sprint: sprints && fighting,
  };
  return isGraded(world.rules) ? ACTIONS.filter((action) => known[action]) : ["overcome"];
}

/** What a roll is when nobody says: an attack if it is aimed at someone other than an obstacle, or else an overcome. */
export function usualAction(world: World, actor: Ref, opponents: readonly Ref[]): Action {
  const actions = actionsFor(world, actor);
  const aimed = opponents.some((ref) => !obstacleOf(findPerson(world, ref)));
  return aimed && actions.includes("attack") ? "attack" : (actions[0] ?? "overcome");
}

/** An obstacle has no dice, and stands at its rating. */
function opponentSide(tx: Tx, person: Person): Side {
  const side = personSide(tx, tx.newId(), person);
  return person.type === "npc" && person.obstacle ? { ...side, rolls: false, base: person.rating } : side;
}

function meet(tx: Tx, who: Ref): MetObstacle | null {
  const kind = obstacleOf(findPerson(tx, who))?.kind;
  if (!kind) return null;
  const weapon = weaponOfObstacle(tx, who)?.weapon;
  const adds = kind === "hazard" || OBSTACLE_TERMS[tx.rules.obstacles].weaponAdds;
  return { kind, harm: weapon ? (adds ? weapon : 0) : null, removes: kind === "distraction" };
}

/** Refuses an action that the rules lack, and an attack by someone who is taken out. */
export function allowAction(world: World, { who, name }: Side, action: Action): void {
  if (!actionsFor(world, who).includes(action)) refuse("noSuchAction");
  if (action === "attack" && findPerson(world, who)?.takenOut) refuse("outOfFight", { name });
}

/** Whether the action can have an opponent. */
export const takesOpponent = (action: Action): boolean => action !== "block";

/** Puts a draft against these opponents, or against a number if there are none. Whoever stays keeps their dice. */
export function setOpposition(tx: Tx, check: Check, opponents: readonly Ref[], difficulty?: number): void {
  if (check.targets.some(({ result }) => result)) refuse("closed");
  const actor = actorOf(check);
  if (opponents.includes(actor.who)) refuse("ownOpponent");
  for (const who of opponents) allowTarget(tx, check.action, needPerson(tx, who));
  const old = check.sides.slice(1);
  const sides = [...new Set(opponents)].map(
    (who) => old.find((side) => side.who === who) ?? opponentSide(tx, needPerson(tx, who)),
  );
  if (sides.length === 0)
    sides.push(old.find((side) => !side.who) ?? numberSide(tx, tx.newId(), tx.rules.baseDifficulty));
  const [first] = sides;
  if (!first) return;
  if (difficulty !== undefined && !first.who) first.base = difficulty;
  check.plain = !first.who && (check.plain || (tx.rules.plainRolls && old.some(({ who }) => who)));
  check.sides = [actor, ...sides];
  // A private roll against a character must reach their player, who defends against someone unseen.
  const defenders = tx.users().filter((user) => !user.gm && opponents.some((who) => tx.owns(user, who)));
  if (isPrivate(check)) check.whisper = [...new Set([...check.whisper, ...defenders.map(({ id }) => id)])];
  check.targets = sides.map((side) => {
    const range = rangeBetween(tx, actor.who, side.who);
    const obstacle = check.targets.find((target) => target.side === side.id)?.obstacle ?? meet(tx, side.who);
    return { side: side.id, bias: 0, range, ruled: "", result: null, obstacle };
  });
  // What was paid against the actor is not lost with the side that it was paid for.
  const present = (id: string): boolean => check.sides.some((side) => side.id === id);
  for (const entry of check.entries) if (!present(entry.side)) withdrawSpending(tx, check, entry);
  check.entries = check.entries
    .filter((entry) => (entry.kind === "obvious" ? !first.rolls : present(entry.side) || entry.cost !== "none"))
    .map((entry) => (present(entry.side) ? entry : { ...entry, side: first.id }));
  if (!first.rolls && old[0]?.rolls !== false) addProblems(tx, check, first);
}

function addProblems(tx: Tx, check: Check, side: Side): void {
  const scene = sceneInPlay(tx);
  if (!scene || !tx.rules.obviousAspects || !actorOf(check).pc) return;
  tx.relyOn(scene.ref, itemsWith("problem"));
  for (const { name: label, ref: source, hidden } of aspectsOn(tx, scene.ref).filter(({ problem }) => problem)) {
    tx.relyOn(source);
    addEntry(tx, check, { side: side.id, kind: "obvious", label, source, hidden, value: ASPECT_BONUS, user: "" });
  }
}

interface CheckPlan {
  /** Nobody, for a quick roll. */
  person: Person | undefined;
  traits: readonly string[];
  /** A quick roll's rating. */
  rating?: number | undefined;
  /** The aspect that a quick roll is for. */
  rated?: Ref;
  opponents: readonly Ref[];
  action?: Action | undefined;
  difficulty?: number | undefined;
  zone?: string | undefined;
  /** Whether it is a plain roll if it has no difficulty or opponent. */
  plain?: boolean;
  roll: boolean;
  mode: Mode;
  /** A check that the GM calls for is nobody's action. */
  called?: boolean;
}

function aspectSide(tx: Tx, ref: Ref): Side {
  const aspect = need(tx, ref, "aspect");
  if (!tx.rules.ratedItems || aspect.rating === null || isSecret(tx, aspect)) refuse("noSuchAction");
  return {
    ...numberSide(tx, ACTOR, aspect.rating),
    scale: usesScale(tx.rules) ? aspect.scale : 0,
    name: aspect.name,
    rolls: true,
  };
}

function actorSide(tx: Tx, { person, rating = 0, rated }: CheckPlan): Side {
  if (person) return personSide(tx, ACTOR, person);
  return rated ? aspectSide(tx, rated) : { ...numberSide(tx, ACTOR, rating), name: tx.user.name, rolls: true };
}

/** Steps 1 to 3 with their defaults, and step 4 if `roll` is set. */
export function startCheck(tx: Tx, plan: CheckPlan): Check {
  const actor = actorSide(tx, plan);
  const choice = plan.person && needChoice(tx, plan.person, plan.traits);

  const usual = usualAction(tx, actor.who, plan.opponents);
  const aimed = plan.opponents.length > 0 && usual === "attack";
  const action = plan.action ?? usual;
  allowAction(tx, actor, action);
  const [weapon] = readyWeapons(tx, actor.who);

  const post = [actor.who, ...plan.opponents].map((who) => postOf(tx, who)).find(Boolean);
  const check = tx.create<Check>({
    type: "check",
    ...newRoll(tx, plan.mode),
    action,
    sides: [actor],
    targets: [],
    subject: newSubject(aimed ? "target" : "scene"),
    weapon: weapon ? weaponOf(weapon) : null,
    trade: false,
    blocking: { against: "attack", guards: "" },
    blocks: [],
    zone: plan.zone ?? "",
    holds: [],
    irregular: "",
    combatant: "",
    encounter: post?.encounter.ref ?? "",
    round: post?.encounter.round ?? 0,
    scale: tx.rules.outcomes,
    zero: tx.rules.ladder.zero,
    treats: "",
    plain: !!plan.plain && plan.difficulty === undefined,
    splitMinimum: tx.rules.variants.splitMinimum,
    undivided: false,
    narration: "",
  });
  const fighter = plan.called ? undefined : fighterOf(tx, actor.who);
  if (fighter) {
    check.irregular = chargeAction(tx, fighter, { cost: "major", what: "check" });
    if (!check.irregular) check.combatant = fighter.member.combatant.ref;
  }
  check.blocks = activeBlocks(tx, actor.who);
  setUp(tx, check, actorOf(check), { choice, modifiers: fighter ? turnModifiers(tx, actor.who) : [] });
  setOpposition(tx, check, takesOpponent(action) ? plan.opponents : [], plan.difficulty);
  // A player never sees their own blind card, so they could not roll from it.
  if (plan.roll || plan.mode === "blind") rollFor(tx, check, actorOf(check));
  return check;
}
