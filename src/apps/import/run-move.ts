import * as v from "valibot";
import { forThisCore } from "../../data/older-core.ts";
import { currentRules, readRules, rulesText } from "../../data/settings.ts";
import { createAll, creation, revision, sendBatch } from "../../data/store/batch.ts";
import { documentAt } from "../../data/store/lookup.ts";
import { Snapshot } from "../../data/store/snapshot.ts";
import { namesInRow, say } from "../../data/words.ts";
import { submit } from "../../documents/submit.ts";
import type { MovePlan } from "../../importers/move/plan.ts";
import { CAMPAIGN, copyOf, findCampaign, fingerprint, idOf, parentOf, pick, sceneInPlay } from "../../rules/index.ts";
import { changeRules } from "../house-rules/change-rules.ts";
import { campaignActor, importFlag, isOfCampaign, uuidOfPlanned } from "./arrivals.ts";
import type { PendingMove } from "./pending-move.ts";
import { lastMove, type MoveRecord, saveMove } from "./record.ts";

type Entry = MovePlan["create"][number];

/** The most documents, and characters of JSON, in one write. */
const BATCH = { count: 100, size: 2_000_000 };

/** Runs of one kind of document, each small enough for one write. */
function batchesOf(entries: Entry[]): Entry[][] {
  const batches: Entry[][] = [];
  let size = 0;
  for (const entry of entries) {
    const own = JSON.stringify(entry.data).length;
    const last = batches.at(-1) ?? [];
    const [first] = last;
    const fits =
      first?.documentName === entry.documentName &&
      isOfCampaign(first) === isOfCampaign(entry) &&
      // A folder must be there before those inside it.
      !last.some(({ id }) => id === entry.data.folder) &&
      last.length < BATCH.count &&
      size + own <= BATCH.size;
    if (fits) last.push(entry);
    else batches.push([entry]);
    size = fits ? size + own : own;
  }
  return batches;
}

const hiddenTracks = (): string[] => findCampaign(new Snapshot())?.hiddenTracks ?? [];

const update = async (documentName: string, updates: object[]): Promise<boolean> =>
  (await sendBatch([revision(documentName, updates)])) === "whole";

async function create(batch: Entry[]): Promise<boolean> {
  const [first] = batch;
  const parent = first && isOfCampaign(first) ? campaignActor() : null;
  if (!first || parent === undefined) return false;
  const secret = batch.flatMap(({ id, hidden }) => (hidden && !hiddenTracks().includes(id) ? id : []));
  // A countdown is hidden before it exists, so that it is never drawn for a player.
  if (
    secret.length > 0 &&
    !(await update("Actor", [{ _id: idOf(CAMPAIGN), system: { hiddenTracks: [...hiddenTracks(), ...secret] } }]))
  )
    return false;
  const sources = await Promise.all(batch.map(async ({ data }) => forThisCore(first.documentName, copyOf(data))));
  return (await createAll([creation(first.documentName, sources, parent)])) === "whole";
}

/** Gives players who have been added since an earlier import what they owned. What the GM has set since stays. */
function lateOwners({ arrived, matched }: MovePlan): { documentName: string; changes: object }[] {
  return arrived.flatMap((entry) => {
    const document = documentAt(uuidOfPlanned(entry));
    if (!document || isOfCampaign(entry) || entry.documentName === "Folder") return [];
    // A character that was imported alone has yet to meet any of its owners.
    const listed = importFlag(document, "awaits");
    const awaits = v.is(v.array(v.string()), listed) ? listed : Object.keys(matched);
    const users = awaits.flatMap((old) => matched[old] ?? []);
    const granted = (data: unknown): object =>
      pick(v.is(v.object({ ownership: v.looseObject({}) }), data) ? data.ownership : {}, users);
    const pages = v
      .parse(v.optional(v.array(v.looseObject({ _id: v.optional(v.string()) })), []), entry.data.pages)
      .filter(
        (page) =>
          Object.keys(granted(page)).length > 0 && documentAt(`${uuidOfPlanned(entry)}.JournalEntryPage.${page._id}`),
      )
      .map((page) => ({ _id: page._id, ownership: granted(page) }));
    if (Object.keys(granted(entry.data)).length + pages.length === 0) return [];
    const flags = { fourfold: { awaits: awaits.filter((old) => !(old in matched)) } };
    return {
      documentName: entry.documentName,
      changes: { _id: entry.id, ownership: granted(entry.data), flags, ...(pages.length > 0 && { pages }) },
    };
  });
}

/** A player who has a character here keeps it. */
const unassigned = ({ assigned }: MovePlan): MovePlan["assigned"] =>
  assigned.filter(({ user }) => !game.users.get(user)?.character);

export const hasWork = (move: PendingMove): boolean =>
  move.changesRules ||
  [move.plan.create, lateOwners(move.plan), unassigned(move.plan)].some(({ length }) => length > 0);

async function giveOwners(plan: MovePlan): Promise<boolean> {
  for (const [documentName, all] of Map.groupBy(lateOwners(plan), (each) => each.documentName))
    if (
      !(await update(
        documentName,
        all.map(({ changes }) => changes),
      ))
    )
      return false;
  const users = unassigned(plan).filter(({ actor }) => game.actors.has(actor));
  // Only a full GM may edit another user.
  if (game.user.role < CONST.USER_ROLES.GAMEMASTER) return true;
  return update(
    "User",
    users.map(({ user, actor }) => ({ _id: user, character: actor })),
  );
}

/** The record of this import. One that finishes an earlier import, or repeats it, adds to that one's. */
function recordFor(move: PendingMove): MoveRecord {
  const { plan, house } = move;
  const last = lastMove();
  const made = new Set(last?.made);
  const goesOn =
    last && (!last.done || plan.arrived.some((entry) => entry.kind !== "Folder" && made.has(uuidOfPlanned(entry))))
      ? last
      : undefined;
  const before = goesOn?.rules?.before ?? JSON.parse(rulesText(currentRules()));
  return {
    done: false,
    made: [...new Set([...(goesOn?.made ?? []), ...plan.create.map(uuidOfPlanned)])],
    rules: move.changesRules ? { before, print: fingerprint(house.rules) } : (goesOn?.rules ?? null),
  };
}

/** Makes all that the world still lacks of a move. Returns why it did not finish, or "". Running it again carries on. */
export async function runMove(
  move: PendingMove,
  onProgress: (done: number, total: number) => Promise<unknown>,
): Promise<string> {
  const { plan, house, changesRules } = move;
  const [earlier, record] = [lastMove(), recordFor(move)];
  await onProgress(0, plan.create.length);
  if (!(await saveMove(record))) return say("Import.unconfirmed");
  if (changesRules && !(await changeRules(house.rules))) {
    // A change that was not confirmed may still have been made, and the record is then needed to take it back.
    if (!game.socket.connected) return say("Import.unconfirmed");
    await saveMove(earlier);
    return say("MoveIn.rulesRefused");
  }
  const refused: string[] = [];
  let done = 0;
  for (const batch of batchesOf(plan.create)) {
    // One document that Foundry will not take must not keep out the others.
    for (const entry of (await create(batch)) ? [] : batch) {
      if (!game.socket.connected) return say("Import.unconfirmed");
      if (!documentAt(uuidOfPlanned(entry)) && !(await create([entry]))) refused.push(entry.name);
    }
    await onProgress((done += batch.length), plan.create.length);
  }
  if (!(await giveOwners(plan))) return say("Import.unconfirmed");
  if (refused.length > 0) return say("MoveIn.refused", { names: namesInRow(refused) });
  return (await saveMove({ ...record, done: true })) ? "" : say("Import.unconfirmed");
}

/** Deletes what the last import made, and brings back the rules before it. Says whether all of that was done. */
export async function takeMoveBack({ made, rules }: MoveRecord): Promise<boolean> {
  const there = made.filter((uuid) => documentAt(uuid)).toReversed();
  const gone = new Set(there.map(idOf));
  const scene = sceneInPlay(new Snapshot());
  if (scene && gone.has(idOf(scene.ref)) && !(await submit({ type: "scene.end", situation: scene.ref })).ok)
    return false;
  for (const [kind, uuids] of Map.groupBy(there, (uuid) => uuid.slice(0, uuid.lastIndexOf(".")))) {
    const parent = parentOf(uuids[0] ?? "") ? (campaignActor() ?? null) : null;
    const ids = uuids.filter((uuid) => documentAt(uuid)).map(idOf);
    if ((await sendBatch([{ action: "delete", documentName: idOf(kind), parent, ids }])) !== "whole") return false;
  }
  const hidden = hiddenTracks().filter((id) => !gone.has(id));
  if (hidden.length < hiddenTracks().length)
    await update("Actor", [{ _id: idOf(CAMPAIGN), system: { hiddenTracks: hidden } }]);
  const players = game.users.filter(
    (user) => gone.has(user._source.character ?? "") && user.canUserModify(game.user, "update"),
  );
  await update(
    "User",
    players.map(({ id }) => ({ _id: id, character: null })),
  );
  const before = rules?.print === fingerprint(currentRules()) ? readRules(JSON.stringify(rules.before)) : undefined;
  return (!before || (await changeRules(before))) && saveMove(undefined);
}
