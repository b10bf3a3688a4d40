import * as v from "valibot";
import { is, parentOf, patch, type Ref, refuse } from "../base/index.ts";
import { command, emit, find, gm, need, ownsActor, type Tx, type World } from "../engine/index.ts";
import { controlsItem, type Pc } from "../model/index.ts";
import { nameOf, type Rules } from "../options/index.ts";
import { stepsLeft } from "../people/advice.ts";
import { clearTracks, findWound, partyHolder, passPeriod, startRecovery, woundsOf } from "../people/harm/recovery.ts";
import { tracksOf } from "../people/harm/track.ts";
import { removeAspect } from "../scenes/index.ts";

export type Milestone = Rules["milestones"][number];

/** The milestone that a character has yet to finish with. */
export const milestoneOf = (world: World, pc: Pc): Milestone | undefined =>
  world.rules.milestones.find(({ key }) => key === pc.milestone);

/** A milestone that raises a trait is a significant one. */
function passMilestone(tx: Tx, holder: { ref: Ref }, { steps, major }: Milestone): void {
  if (steps > 0 || major) clearTracks(tx, holder, "milestone");
  if (major) passPeriod(tx, holder, "breakthrough");
}

function reach(tx: Tx, pc: Pc, milestone: Milestone): void {
  const draft = tx.edit(pc);
  patch(draft, { milestone: milestone.key, changed: false, refresh: draft.refresh + milestone.refresh });
  for (const gain of ["steps", "refresh", "cap"] as const) draft.earned[gain] += milestone[gain];
  for (const { aspect, period, left } of milestone.clears ? woundsOf(tx, pc) : []) {
    if (left !== null && period !== "scene") removeAspect(tx, aspect);
  }
  passMilestone(tx, pc, milestone);
  if (!milestone.major) return;
  for (const slot of tracksOf(tx, pc.ref, "lastResort")) tx.edit(slot).marked = [];
}

function atMilestone(tx: Tx, actor: Ref): { pc: Pc; milestone: Milestone } {
  const pc = tx.edit(need(tx, actor, "character"));
  return { pc, milestone: milestoneOf(tx, pc) ?? refuse("noMilestone", { name: pc.name }) };
}

export const milestoneCommands = {
  /** `steps` and `refresh` are what the GM adds, where the milestone allows it. */
  "milestone.grant": command({
    input: {
      actors: is.list(is.ref),
      key: is.id,
      steps: v.optional(v.boolean(), false),
      refresh: v.optional(v.boolean(), false),
    },
    who: gm,
    decide(tx, { actors, key, steps, refresh }) {
      const milestone = tx.rules.milestones.find((each) => each.key === key) ?? refuse("changed");
      const bonus = (asked: boolean): number => Number(asked && milestone.bonuses);
      const gains = { steps: milestone.steps + bonus(steps), refresh: milestone.refresh + bonus(refresh) };
      const pcs = [...new Set(actors)].flatMap((actor) => find(tx, actor, "character") ?? []);
      if (pcs.length === 0) refuse("noParty");
      const names = (some: Pc[]): string => some.map(({ name }) => name).join(", ");
      const unfinished = pcs.filter((pc) => pc.milestone);
      if (unfinished.length > 0)
        tx.confirm(
          "milestoneAgain",
          { names: names(unfinished) },
          unfinished.map(({ earned }) => earned),
        );
      for (const pc of pcs) reach(tx, pc, { ...milestone, ...gains });
      for (const party of partyHolder(tx)) passMilestone(tx, party, milestone);
      emit(tx, "news", { kind: "milestone", name: names(pcs), text: nameOf(milestone, tx.say) });
    },
  }),

  /** The milestone's small change, as a swap of two ratings in one list. */
  "milestone.swap": command({
    input: { trait: is.ref, other: is.ref },
    who: (tx, { trait }) => controlsItem(tx, trait),
    decide(tx, input) {
      const { pc } = atMilestone(tx, parentOf(input.trait));
      const [trait, other] = [need(tx, input.trait, "trait"), need(tx, input.other, "trait")];
      if (pc.changed) refuse("changeMade");
      if (parentOf(other.ref) !== pc.ref || trait.list !== other.list || trait.rating === other.rating)
        refuse("noSwap");
      [tx.edit(trait).rating, tx.edit(other).rating] = [other.rating, trait.rating];
      pc.changed = true;
    },
  }),

  /** Spends a step. Steps can be saved, so this needs no open milestone. */
  "milestone.raise": command({
    input: { trait: is.ref },
    who: (tx, { trait }) => controlsItem(tx, trait),
    decide(tx, { trait }) {
      const pc = need(tx, parentOf(trait), "character");
      if (stepsLeft(tx, pc) < 1) refuse("noSteps", { name: pc.name });
      tx.edit(need(tx, trait, "trait")).rating++;
    },
  }),

  "milestone.recover": command({
    input: { aspect: is.ref },
    who: (tx, { aspect }) => controlsItem(tx, aspect),
    decide(tx, { aspect }) {
      const { milestone } = atMilestone(tx, parentOf(aspect));
      const { name } = need(tx, aspect, "aspect");
      const wound = findWound(tx, aspect) ?? refuse("changed");
      if (wound.left !== null) refuse("recovering", { name });
      if (wound.shifts > milestone.treats) refuse("tooGrave", { name });
      // A milestone falls between scenes and between scenarios, and the session is over only when the next begins.
      startRecovery(tx, wound, wound.period === "session");
    },
  }),

  "milestone.finish": command({
    input: { actor: is.ref },
    who: ownsActor,
    decide(tx, { actor }) {
      patch(tx.edit(need(tx, actor, "character")), { milestone: "", changed: false });
    },
  }),
};
