import { CAMPAIGN, parentOf, patch } from "../base/index.ts";
import { type Change, childrenOf, isType, ITEMS, type Listeners, need, type Tx } from "../engine/index.ts";
import {
  aspectsOn,
  findPerson,
  isAlly,
  isStock,
  needCampaign,
  obstacleOf,
  parkedPost,
  type Person,
  type Situation,
} from "../model/index.ts";
import { freshen, noteVisitor } from "../people/copies.ts";
import {
  partyHolder,
  passPeriod,
  recoverAfterConflict,
  recoverAfterScene,
  recoverAtSession,
} from "../people/harm/recovery.ts";
import { dealToGm, economyOf, movePoints, payOwed, refreshPoints } from "../points/index.ts";
import { keepCards, removeAspect } from "../scenes/index.ts";
import { payBeforeRefresh, payForConflict } from "../turns/concede.ts";
import { dropGuard } from "../turns/full-defence.ts";

/** Whether a change leaves a mark on its person that the end of the scene should clear. */
function leavesMark({ before, after, fields }: Change): boolean {
  if (after?.type === "aspect") return !before && after.kind !== "aspect";
  if (after?.type === "track")
    return (fields.includes("marked") && after.marked.length > 0) || (fields.includes("spent") && after.spent !== 0);
  if (after?.type === "stunt") return fields.includes("used") && after.used.length > 0;
  return isType(after, "character", "npc") && fields.includes("takenOut") && after.takenOut;
}

/** Deletes the scene's copies, unless an encounter is prepared with them. Its cast goes back to the library's NPCs. */
function dismissCopies(tx: Tx, scene: Situation | undefined, people: Person[]): void {
  const prepared = new Set(
    tx.encounters().flatMap((ref) => childrenOf(tx, ref, "combatant").map(({ actor }) => actor)),
  );
  const copies = people.filter((person) => person.type === "npc").filter(({ copyOf: original }) => original);
  if (scene) {
    const cast = tx
      .edit(scene)
      .cast.map((guest) => ({ ...guest, actor: copies.find(({ ref }) => ref === guest.actor)?.copyOf ?? guest.actor }));
    // Someone who was made up on the spot has nobody in the library to go back to.
    tx.edit(scene).cast = cast.filter(
      (guest, index) =>
        !copies.some(({ ref }) => ref === guest.actor) &&
        cast.findIndex(({ actor }) => actor === guest.actor) === index,
    );
  }
  for (const copy of copies) if (!prepared.has(copy.ref)) tx.remove(copy);
  tx.edit(needCampaign(tx)).visitors = copies.map(({ ref }) => ref).filter((ref) => prepared.has(ref));
}

/** The GM's pool lapses with its scene. What they had saved lasts through a scene with no NPC to spend it on. */
function closePool(tx: Tx, people: Person[]): void {
  const campaign = tx.edit(needCampaign(tx));
  const kept = people.some((person) => !isAlly(tx, person)) ? 0 : Math.min(campaign.saved, campaign.points);
  movePoints(tx, CAMPAIGN, -kept, { cause: "saved" });
  patch(campaign, { owed: campaign.owed + kept, saved: 0, away: [] });
  campaign.dealt.shares = 0;
}

/** What clears, heals and is paid as each stretch of play begins or ends. */
export const clearing: Listeners = {
  commandDone(tx, { changes }) {
    for (const { ref } of changes.filter(leavesMark)) {
      const person = findPerson(tx, ref) ?? findPerson(tx, parentOf(ref));
      // A player's own NPC must stay theirs to change while no GM is online.
      if (person && (tx.user.gm || !tx.owns(tx.user, person.ref))) noteVisitor(tx, person.ref);
    }
  },

  turnBegan(tx, { fight, member }) {
    dropGuard(tx, member);
    tx.edit(member.combatant).block = null;
    for (const { combatant } of fight.members) if (combatant.bid) tx.edit(combatant).bid = false;
  },

  fightLeft(tx, member) {
    tx.relyOn(member.person.ref, "takenOut", ITEMS);
    payForConflict(tx, member);
    if (!parkedPost(tx, member.person.ref)) recoverAfterConflict(tx, member.person);
    noteVisitor(tx, member.person.ref);
  },

  sceneBegan(tx, { scene }) {
    tx.edit(scene).impromptu = false;
  },

  sceneEnded(tx, { scene, people }) {
    tx.edit(needCampaign(tx)).ended += 1;
    for (const owner of [CAMPAIGN, ...(scene ? [scene.ref] : []), ...people.map(({ ref }) => ref)]) {
      tx.relyOn(owner, ITEMS);
      for (const aspect of aspectsOn(tx, owner))
        if (aspect.kind === "boost" || (aspect.kind === "status" && aspect.fleeting)) removeAspect(tx, aspect);
    }
    for (const person of people) {
      recoverAfterScene(tx, person);
      const obstacle = obstacleOf(person)?.covers.length ? obstacleOf(tx.edit(person)) : undefined;
      if (obstacle) obstacle.covers = [];
      if (person.type === "character") payOwed(tx, person.ref);
      else if (isStock(tx, person)) freshen(tx, person);
    }
    for (const party of partyHolder(tx)) passPeriod(tx, party, "scene");
    if (scene) keepCards(tx, tx.edit(need(tx, scene.ref, "situation")));
    dismissCopies(tx, scene, people);
    if (economyOf(tx).resets) closePool(tx, people);
  },

  sessionBegan(tx, { people }) {
    for (const person of people) {
      if (person.type === "character" && economyOf(tx).resets) {
        payBeforeRefresh(tx, person);
        refreshPoints(tx, person.ref, { cause: "refresh" });
      }
      recoverAtSession(tx, person);
    }
    for (const party of partyHolder(tx)) passPeriod(tx, party, "session");
    dealToGm(tx);
  },
};
