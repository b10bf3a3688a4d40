import { byId, idOf, itemRef, mapDefined, parentOf, type Ref } from "../base/index.ts";
import { type Change, emit, type Entity, find, type Listeners, type Tx, type World } from "../engine/index.ts";
import {
  type CountdownPlan,
  type CountdownTrigger,
  findCampaign,
  findPerson,
  kindOfCard,
  obstacleOf,
  type Person,
  sceneInPlay,
  standsFor,
} from "../model/index.ts";
import { boxesOf, type Track } from "../people/harm/track.ts";
import { isHiddenTrack } from "../sight/index.ts";
import { fallenIn } from "./fallen.ts";

const ownerOf = (world: World, track: Ref) => find(world, parentOf(track), "situation", "campaign");

export const planOf = (world: World, track: Ref): CountdownPlan | undefined =>
  ownerOf(world, track)?.countdowns.find(({ id }) => id === idOf(track));

/** Tells the table that a countdown is full, and what comes of it. A hidden one tells only the GM. */
export function announceFull(tx: Tx, track: Track): void {
  tx.relyOn(parentOf(track.ref), "countdowns", "hiddenTracks");
  const outcome = planOf(tx, track.ref)?.outcome;
  const secret = isHiddenTrack(tx, track);
  if (outcome) emit(tx, "news", { kind: "countdownOutcome", name: track.name, text: outcome, secret });
  else emit(tx, "news", { kind: "countdownFull", text: track.name, secret });
}

/** Something that has happened, as triggers see it. */
interface Happening {
  on: CountdownTrigger["on"];
  people?: readonly Person[];
  amount?: number;
}

function fires({ on, who, amount }: CountdownTrigger, happening: Happening): boolean {
  const { people = [] } = happening;
  if (on !== happening.on || amount > (happening.amount ?? Infinity)) return false;
  if (who) return people.some((person) => standsFor(person, who));
  return on !== "takenOut" || people.some((person) => !obstacleOf(person));
}

/** Marks the leftmost free box, if one of that box's triggers fires. */
function advance(tx: Tx, track: Track, { triggers }: CountdownPlan, happening: Happening): void {
  const next = boxesOf(tx, track).find(({ marked }) => !marked)?.index;
  if (next === undefined) return;
  const own = triggers.filter(({ box }) => box === next + 1);
  if (!(own.length > 0 ? own : triggers.filter(({ box }) => box === 0)).some((each) => fires(each, happening))) return;
  const draft = tx.edit(track);
  draft.marked.push(next);
  if (draft.marked.length >= draft.boxes) announceFull(tx, draft);
}

function happen(tx: Tx, happening: Happening, owners = [sceneInPlay(tx), findCampaign(tx)]): void {
  for (const owner of owners) {
    if (!owner) continue;
    tx.relyOn(owner.ref, "countdowns");
    for (const plan of owner.countdowns.filter(({ triggers }) => triggers.some((each) => fires(each, happening)))) {
      const ref = itemRef(owner.ref, plan.id);
      const track = find(tx, ref, "track");
      tx.relyOn(ref);
      if (track) advance(tx, track, plan, happening);
    }
  }
}

function happeningsIn(tx: Tx, { before, after }: Change): Happening[] {
  const people = (refs: readonly Ref[]): Person[] => mapDefined(refs, (ref) => findPerson(tx, ref));
  if (after?.type === "aspect" && !before && after.kind === "consequence")
    return [{ on: "consequence", people: people([parentOf(after.ref)]) }];
  if (!after || !("entries" in after)) return [];
  const kind = kindOfCard(after);
  const known = byId((before && "entries" in before && kind.deeds?.(before)) || []);
  const happenings: Happening[] = [];
  for (const { id, action, actor, targets, short } of kind.deeds?.(after) ?? []) {
    if (known.has(id)) continue;
    if (action === "attack") happenings.push({ on: "attack", people: people(targets) });
    if (actor.pc && short > 0) happenings.push({ on: "failure", people: people(targets), amount: short });
  }
  return happenings;
}

const fallsIn = (tx: Tx, changes: Change[]): Happening[] =>
  fallenIn(tx, changes).map((person) => ({ on: "takenOut", people: [person] }));

export const countdownListeners: Listeners = {
  exchangeEnded: (tx) => happen(tx, { on: "exchange" }),
  sceneEnded: (tx) => happen(tx, { on: "scene" }),
  sessionBegan: (tx) => happen(tx, { on: "session" }),
  commandDone(tx, { changes }) {
    for (const change of changes) for (const happening of happeningsIn(tx, change)) happen(tx, happening);
    for (const happening of fallsIn(tx, changes)) happen(tx, happening);
  },
  playedAlone(tx, { change, scene }) {
    const owners = [sceneInPlay(tx)?.ref === scene ? sceneInPlay(tx) : undefined, findCampaign(tx)];
    for (const happening of [...happeningsIn(tx, change), ...fallsIn(tx, [change])]) happen(tx, happening, owners);
  },
};

/** Whether a change could be a trigger's doing: a mark on a countdown, or the news that one is full. */
export const isCountdownTick = (world: World, entity: Entity | undefined): boolean =>
  entity?.type === "track"
    ? !!ownerOf(world, entity.ref)
    : entity?.type === "notice" && entity.kind.startsWith("countdown");
