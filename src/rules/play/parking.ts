import * as v from "valibot";
import { CAMPAIGN, copyOf, is, patch, type Ref, refuse } from "../base/index.ts";
import {
  allOpenCards,
  ANY_ENCOUNTER,
  command,
  emit,
  find,
  findCard,
  gm,
  type Tx,
  type World,
} from "../engine/index.ts";
import {
  findCampaign,
  findPerson,
  isShared,
  kindOfCard,
  needCampaign,
  type ParkedScene,
  parkedScenes,
  partyAtHand,
  sceneInPlay,
} from "../model/index.ts";
import { noteVisitor } from "../people/copies.ts";
import { dealToGm, economyOf, movePoints } from "../points/index.ts";
import { createSituation, ensureScene } from "../scenes/index.ts";
import { castOf, combatantsInPlay, editOpen, encounterInPlay, relyOnCast } from "../sight/index.ts";
import { mendRoster } from "../turns/roster.ts";
import { beginScene, endScene, isPlaying, presentPeople } from "./life-cycles.ts";

// A split party plays its scenes in turn. A parked scene neither ends nor moves, and takes up again where it stopped.

/** The encounters that are being played or set up in the open. Those prepared for later belong to no scene. */
const encountersInPlay = (world: World): Ref[] => world.encounters().filter((ref) => encounterInPlay(world, ref));

const fighters = (world: World): Ref[] => combatantsInPlay(world).map(({ actor }) => actor);

/** The PCs who stay in the scene unless the GM names others: those in its fight if that splits the party, or else all who are there. */
export function likelyToStay(world: World): Ref[] {
  const [away, fighting] = [findCampaign(world)?.away ?? [], fighters(world)];
  const there = castOf(world).flatMap(({ ref }) => (world.party().includes(ref) && !away.includes(ref) ? ref : []));
  const engaged = there.filter((pc) => fighting.includes(pc));
  return engaged.length > 0 && parkedScenes(world).length === 0 ? engaged : there;
}

function setAside(tx: Tx, refs: readonly Ref[], parked: boolean): void {
  for (const ref of refs) {
    const held = find(tx, ref, "encounter") ?? findCard(tx, ref);
    if (held) tx.edit(held).parked = parked;
  }
}

/** Takes the GM's points out of play. A pool that lasts from scene to scene stays where it is. */
function liftPool(tx: Tx): Pick<ParkedScene, "points" | "owed" | "saved" | "dealt" | "away"> {
  tx.relyOn(CAMPAIGN, "points", "owed", "saved", "dealt", "away");
  dealToGm(tx);
  const campaign = tx.edit(needCampaign(tx));
  const { owed, saved, dealt, away } = copyOf(campaign);
  const { resets } = economyOf(tx);
  const points = resets ? campaign.points : 0;
  movePoints(tx, CAMPAIGN, -points, { cause: "parked" });
  patch(campaign, { owed: 0, saved: 0, away: [] });
  if (resets) campaign.dealt.shares = 0;
  return { points, owed, saved, dealt, away };
}

/** What is left of another scene's pool lapses, as it would for a new scene. What the GM is owed waits for one. */
function restorePool(tx: Tx, { points, owed, saved, dealt, away }: ParkedScene): void {
  tx.relyOn(CAMPAIGN, "points", "dealt");
  const campaign = tx.edit(needCampaign(tx));
  const { resets } = economyOf(tx);
  patch(campaign, { owed: campaign.owed + owed, ...(resets && { saved, dealt: { ...dealt }, away: [...away] }) });
  movePoints(tx, CAMPAIGN, resets ? points - campaign.points : points, { cause: "resumed" });
  dealToGm(tx);
}

function parkScene(tx: Tx, staying: readonly Ref[] | undefined): void {
  relyOnCast(tx);
  const scene = ensureScene(tx);
  tx.relyOn(scene.ref, "name");
  const encounters = encountersInPlay(tx);
  // Whoever is hidden on a card now stays so while it waits.
  const cards = allOpenCards(tx)
    .filter((card) => {
      const encounter = find(tx, kindOfCard(card).belongsTo?.(card) ?? "", "encounter");
      return !encounter || encounters.includes(encounter.ref);
    })
    .map((card) => editOpen(tx, card).ref);
  const [party, engaged] = [tx.party(), fighters(tx)];
  const others = presentPeople(tx).filter(
    (person) => !party.includes(person.ref) && (!isShared(tx, person) || engaged.includes(person.ref)),
  );
  const pcs = party.filter((pc) => (staying ?? likelyToStay(tx)).includes(pc));
  emit(tx, "sceneEnding", { scene });
  const [pool, held] = [liftPool(tx), [...encounters, ...cards]];
  setAside(tx, held, true);
  const campaign = patch(tx.edit(needCampaign(tx)), { situation: "", visitors: [] });
  const people = [...pcs, ...others.map(({ ref }) => ref)];
  campaign.parked.push({ situation: scene.ref, name: scene.name, people, held, ...pool });
}

function resumeScene(tx: Tx, parked: ParkedScene): void {
  const scene = tx.edit(find(tx, parked.situation, "situation") ?? createSituation(tx, parked.name));
  const campaign = patch(tx.edit(needCampaign(tx)), { situation: scene.ref });
  campaign.parked = campaign.parked.filter(({ situation }) => situation !== parked.situation);
  for (const ref of parked.people.filter((each) => findPerson(tx, each))) {
    noteVisitor(tx, ref);
    // A PC who also waits in another scene is here only as one of the cast.
    if (tx.party().includes(ref) && !partyAtHand(tx).includes(ref)) scene.cast.push({ actor: ref, hidden: false });
  }
  setAside(tx, parked.held, false);
  restorePool(tx, parked);
  // Foundry's own controls may have changed a roster in the meantime.
  for (const ref of parked.held) if (find(tx, ref, "encounter")) mendRoster(tx, ref);
  emit(tx, "sceneBegan", { scene });
}

/** Ends whatever was being played, and plays a situation: afresh, or from where it was parked. */
export function playScene(tx: Tx, situation: Ref): void {
  const current = sceneInPlay(tx);
  if (current?.ref === situation) refuse("alreadyInPlay", { name: current.name });
  const parked = parkedScenes(tx).find((each) => each.situation === situation);
  if (!parked) return beginScene(tx, situation);
  tx.relyOn(ANY_ENCOUNTER, "round");
  if (isPlaying(tx)) endScene(tx);
  resumeScene(tx, parked);
}

/** The PCs who stay behind. Left out, they are those who are likely to. */
const staying = v.optional(is.list(is.ref));

export const parkingCommands = {
  /** `situation` is the scene that the user saw in play, or "" for a fight that has none. */
  "scene.park": command({
    input: { situation: is.ref, staying },
    who: gm,
    decide(tx, input) {
      if ((sceneInPlay(tx)?.ref ?? "") !== input.situation || !isPlaying(tx)) refuse("changed");
      parkScene(tx, input.staying);
    },
  }),

  /** Parks whatever is being played, and plays a parked or prepared situation. */
  "scene.cut": command({
    input: { situation: is.ref, staying },
    who: gm,
    decide(tx, input) {
      tx.relyOn(ANY_ENCOUNTER, "round");
      if (isPlaying(tx) && sceneInPlay(tx)?.ref !== input.situation) parkScene(tx, input.staying);
      playScene(tx, input.situation);
    },
  }),
};
