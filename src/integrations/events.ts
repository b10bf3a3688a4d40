import { entityOf, refOf } from "../data/store.ts";
import { seenWorld } from "../documents/seen.ts";
import {
  actorOf,
  actorRef,
  CAMPAIGN,
  castOf,
  type Check,
  controls,
  type Encounter,
  fightOf,
  find,
  idOf,
  isUnseen,
  type Purse,
  type Ref,
  type Side,
  sideOf,
} from "../rules/index.ts";

/**
 * The documented hooks that follow a change. Each client works them out by comparing a document with what it last saw,
 * so they need no GM and no packet, and each tells its user only what the views would.
 */

/** The targets that each open check has settled. */
const settled = new Map<Ref, string[]>();
const balances = new Map<Ref, number>();
const progress = new Map<Ref, { round: number; turns: number }>();

/** The rest of a command's batch is applied before any listener runs. */
const afterBatch = (fire: () => void): void => void setTimeout(fire);

function noteCheck(stored: Check, announce: boolean): void {
  const { ref, open, targets } = stored;
  const before = settled.get(ref);
  const now = targets.flatMap(({ side, result }) => (result ? side : []));
  if (open) settled.set(ref, now);
  else settled.delete(ref);
  const check = announce && before && now.length > before.length ? find(seenWorld(), ref, "check") : undefined;
  if (!check || !before) return;
  const known = (side: Side): Ref | null => (!isUnseen(side) && side.who) || null;
  for (const target of check.targets) {
    if (!target.result || before.includes(target.side)) continue;
    const { outcome, total, against, shifts } = target.result;
    const who = { actor: known(actorOf(check)), opponent: known(sideOf(check, target)) };
    const event = { message: check.ref, ...who, action: check.action, outcome, total, against, shifts };
    afterBatch(() => Hooks.callAll("fourfold.checkResolved", event));
  }
}

function notePoints({ ref, points }: Purse, announce: boolean): void {
  // A token's actor starts with the points of the actor that it was made from.
  const before = balances.get(ref) ?? balances.get(actorRef(idOf(ref))) ?? points;
  balances.set(ref, points);
  if (!announce || before === points) return;
  const world = seenWorld();
  const seen = controls(world, world.user, ref) || castOf(world).some((person) => person.ref === ref);
  const event = { actor: ref === CAMPAIGN ? null : ref, points, delta: points - before };
  if (seen || ref === CAMPAIGN) afterBatch(() => Hooks.callAll("fourfold.pointsChanged", event));
}

/** Stepping back begins nothing. */
function noteEncounter({ ref: combat, round, acted, current }: Encounter, announce: boolean): void {
  const before = progress.get(combat);
  progress.set(combat, { round, turns: acted.length });
  if (!announce || !before) return;
  const newRound = round > before.round;
  if (newRound) afterBatch(() => Hooks.callAll("fourfold.roundBegan", { combat, round }));
  if (!current || !(newRound || (round === before.round && acted.length > before.turns))) return;
  const world = seenWorld();
  const member = world.get(combat) && fightOf(world, combat).current;
  if (!member) return;
  const event = { combat, round, combatant: member.combatant.ref, actor: member.person.ref };
  afterBatch(() => Hooks.callAll("fourfold.turnBegan", event));
}

function note(document: unknown, announce = false): void {
  const entity = entityOf(document);
  if (entity?.type === "check") noteCheck(entity, announce);
  if (entity?.type === "encounter") noteEncounter(entity, announce);
  if (entity?.type === "character" || entity?.type === "campaign") notePoints(entity, announce);
}

function forget(document: { uuid: string | null }): void {
  for (const memory of [settled, balances, progress]) memory.delete(refOf(document));
}

export function registerEvents(): void {
  Hooks.once("ready", () => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    const copies = tokens.filter((token) => !token.actorLink && token.baseActor?.type === "character");
    for (const document of [...game.actors, ...copies.map(({ actor }) => actor), ...game.combats]) note(document);
    for (const message of game.messages) note(message);
    for (const name of ["Actor", "Combat", "ChatMessage"] as const) {
      Hooks.on(`create${name}`, (document: unknown) => note(document));
      Hooks.on(`update${name}`, (document: unknown) => note(document, true));
      Hooks.on(`delete${name}`, forget);
    }
  });
}
