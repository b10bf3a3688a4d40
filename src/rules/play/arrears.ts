import * as v from "valibot";
import { attempt, copyOf, fingerprint, kindOf, patch, pick, refuse, same } from "../base/index.ts";
import { actorOf } from "../cards/check/check.ts";
import {
  type Change,
  command,
  emit,
  type Entity,
  find,
  gm,
  isType,
  type Tx,
  type User,
  type World,
} from "../engine/index.ts";
import { type Arrear, fighterOf, findPerson, isBeat, type Person, rolledCount, sceneInPlay } from "../model/index.ts";
import { chargeAction, loseAim, refundAction } from "../turns/acting.ts";
import { isCountdownTick } from "./countdown-triggers.ts";

// With no GM online a player's client can write neither the story, a countdown nor the turn. It notes on their character what
// it changed, and how that stood before. The next referee works the rest out from there, so the notes hold nothing secret.

/** What a check notes about its turn. */
const TURN_NOTES: Record<string, string[]> = {
  combatant: ["spent", "aiming"],
  encounter: ["current", "acted", "slots", "last"],
};

const notesTurn = ({ before, after, fields }: Change): boolean =>
  !!before && !!after && fields.every((field) => TURN_NOTES[after.type]?.includes(field));

const beginsOrEndsCheck = ({ after, fields }: Change): boolean => after?.type === "check" && fields.includes("open");

/** A player cannot mark a countdown, so such a change is a trigger's. */
const isTick = (world: World, { before, after }: Change): boolean =>
  (!!before || after?.type === "notice") && isCountdownTick(world, after);

/** Whether the story or a countdown could make something of a change. */
const isNews = ({ ref, before, after, fields }: Change): boolean =>
  kindOf(ref) === "ChatMessage" || (after ?? before)?.type === "aspect" || (!!before && fields.includes("takenOut"));

const keepers = (world: World): Person[] =>
  [...world.party(), ...world.playersNpcs()].flatMap((ref) => findPerson(world, ref) ?? []);

export const hasArrears = (world: World): boolean => keepers(world).some(({ arrears }) => arrears.length > 0);

function turnOf(world: World, entity: Entity | undefined): string {
  const encounter = entity?.type === "check" ? find(world, entity.encounter, "encounter") : undefined;
  return encounter ? fingerprint([encounter.round, encounter.current, encounter.acted]) : "";
}

const storedFields = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), {});

/** The earliest value of each field is kept. */
function wasAfter({ before, after, fields }: Change, known: Arrear | undefined): string {
  if (!before || known?.was === "") return "";
  return JSON.stringify({ ...(after ? pick(before, fields) : before), ...v.parse(storedFields, known?.was) });
}

function noted(world: World, keeper: Person, news: readonly Change[]): Arrear[] {
  let order = Math.max(0, ...keepers(world).flatMap(({ arrears }) => arrears.map((each) => each.order)));
  const arrears = new Map(keeper.arrears.map((each) => [each.ref, each]));
  const scene = sceneInPlay(world)?.ref ?? "";
  for (const change of news) {
    const { ref, after } = change;
    const known = arrears.get(ref);
    const was = wasAfter(change, known);
    if (!after && !was) arrears.delete(ref);
    else arrears.set(ref, { ref, order: ++order, scene, turn: turnOf(world, after), ...known, was });
  }
  return [...arrears.values()];
}

/** A command's changes with no GM online: what only a referee can write is left out, and noted on someone that the user plays. */
export function withArrears(world: World, user: User, changes: readonly Change[]): readonly Change[] {
  const news = changes.filter((change) => isNews(change) && !isTick(world, change));
  if (news.length === 0) return changes;
  const charges = changes.some(beginsOrEndsCheck);
  const written = changes.filter(
    (change) => !(charges && notesTurn(change)) && !isTick(world, change) && !isBeat(change),
  );
  const own = keepers(world).filter(({ ref }) => world.owns(user, ref));
  const keeper = own.find(({ ref }) => ref === user.character) ?? own[0];
  if (!keeper) return written;
  // What happened comes before what it left behind.
  const isCard = ({ ref }: Change): number => Number(kindOf(ref) === "ChatMessage");
  const arrears = noted(
    world,
    keeper,
    news.toSorted((a, b) => isCard(b) - isCard(a)),
  );
  if (same(arrears, keeper.arrears)) return written;
  const other = written.find(({ ref }) => ref === keeper.ref);
  const draft = { ...(isType(other?.after, "character", "npc") ? other.after : keeper), arrears };
  const fields = [...(other?.fields ?? []), "arrears"];
  return [...written.filter((change) => change !== other), { ref: keeper.ref, before: keeper, after: draft, fields }];
}

const wholeEntity = v.custom<Entity>((value) => v.is(v.object({ ref: v.string(), type: v.string() }), value));

/** All that has happened to something since a referee last saw it, as one change. */
function changeSince(tx: Tx, { ref, was }: Arrear): Change {
  tx.relyOn(ref);
  const [stored, earlier] = [tx.get(ref), v.parse(storedFields, was)];
  const after = stored && copyOf(stored);
  if (!after) return { ref, before: v.is(wholeEntity, earlier) ? earlier : undefined, after, fields: [] };
  // The story leaves out an aspect that comes with its invoke, and these came by separate commands.
  const fields = Object.keys(was ? earlier : after).filter((field) => field !== "entries");
  return { ref, before: was ? { ...after, ...earlier } : undefined, after, fields };
}

/** Charges a check to its turn as `startCheck` would have, or gives the action back if it was called off. */
function chargeLate(tx: Tx, { before, after: check }: Change): void {
  const fighter = check?.type === "check" && fighterOf(tx, actorOf(check).who);
  if (!fighter || (before?.type === "check" && !before.open)) return;
  const settled = check.targets.some(({ result }) => result);
  if (!check.open && !settled && rolledCount(check) === 0) return before && refundAction(tx, check.combatant, "check");
  if (!before && check.combatant) {
    const irregular = chargeAction(tx, fighter, { cost: "major", what: "check" }, { late: true });
    if (irregular) patch(tx.edit(check), { irregular, combatant: "" });
  }
  if (!check.open && settled && check.action === "attack") loseAim(tx, actorOf(check).who);
}

export const arrearsCommands = {
  /** Does what the play with no GM online could not. The referee gives it unasked. */
  "arrears.settle": command({
    input: {},
    who: gm,
    decide(tx) {
      const owing = keepers(tx).filter(({ arrears }) => arrears.length > 0);
      if (owing.length === 0) refuse("changed");
      // Two players may have noted the same card, and the first knows how it stood before either.
      const due = owing
        .flatMap(({ arrears }) => arrears)
        .toSorted((a, b) => a.order - b.order)
        .filter(({ ref }, index, all) => all.findIndex((other) => other.ref === ref) === index)
        .map((arrear) => {
          const change = changeSince(tx, arrear);
          return { change, scene: arrear.scene, inTurn: !!arrear.turn && arrear.turn === turnOf(tx, change.after) };
        });
      const all = due.map(({ change }) => change);
      for (const person of owing) tx.edit(person).arrears = [];
      for (const { change, scene, inTurn } of due) {
        // A damaged card must not hold up the rest.
        attempt(() => {
          if (inTurn) chargeLate(tx, change);
          emit(tx, "playedAlone", { change, all, scene });
        });
      }
    },
  }),
};
