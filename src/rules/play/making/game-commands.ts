import * as v from "valibot";
import { actorRef, asParagraph, CAMPAIGN, is, itemRef, parentOf, patch, type Ref, refuse } from "../../base/index.ts";
import { command, gm, type Listeners, need, type Tx } from "../../engine/index.ts";
import {
  type Aspect,
  findCampaign,
  type Idea,
  IDEA_KINDS,
  ISSUE_KINDS,
  needCampaign,
  newNpc,
  type Npc,
} from "../../model/index.ts";
import { startingItems, startingNumbers } from "../../people/starting.ts";
import { addAspect, createAspect, createSituation, removeAspect } from "../../scenes/index.ts";

const MOST_IDEAS = 200;

/** While the game is being made everyone writes, and afterwards the GM. */
function mayWriteGame(tx: Tx): boolean {
  if (!tx.user.gm) tx.relyOn(CAMPAIGN, "making");
  return tx.user.gm || !!findCampaign(tx)?.making;
}

const editIdea = (tx: Tx, id: string): Idea =>
  tx.edit(needCampaign(tx)).ideas.find((idea) => idea.id === id) ?? refuse("gone");

export const isIssue = ({ ref, slot }: Aspect): boolean =>
  parentOf(ref) === CAMPAIGN && ISSUE_KINDS.some((kind) => kind === slot);

function needIssue(tx: Tx, ref: Ref): Aspect {
  const aspect = need(tx, ref, "aspect");
  return isIssue(aspect) ? aspect : refuse("changed");
}

function npcFrom(tx: Tx, { name, tie }: Idea): Ref {
  const npc = newNpc(actorRef(tx.newId()), name);
  tx.create<Npc>({ ...npc, ...startingNumbers(tx.rules, "npc"), notes: asParagraph(tie), stock: "no" });
  for (const item of startingItems(tx.rules, "npc", tx.say)) tx.create({ ...item, ref: itemRef(npc.ref, tx.newId()) });
  return npc.ref;
}

const sceneFrom = (tx: Tx, { name, tie }: Idea): Ref =>
  patch(createSituation(tx, name), { explicit: true, notes: asParagraph(tie) }).ref;

export const gameCommands = {
  /** Gives the Table over to making the game, or takes it back. */
  "game.gather": command({
    input: { on: v.boolean() },
    who: gm,
    decide(tx, { on }) {
      tx.edit(needCampaign(tx)).making = on;
    },
  }),

  "issue.add": command({
    input: { text: is.text, when: v.picklist(ISSUE_KINDS) },
    who: mayWriteGame,
    decide: (tx, { text, when }) => void addAspect(tx, needCampaign(tx).ref, { name: text, slot: when }),
  }),

  "issue.set": command({
    input: { aspect: is.ref, text: v.optional(is.text), when: v.optional(v.picklist(ISSUE_KINDS)) },
    who: mayWriteGame,
    decide: (tx, { aspect, text, when }) => void patch(tx.edit(needIssue(tx, aspect)), { name: text, slot: when }),
  }),

  "issue.remove": command({
    input: { aspect: is.ref },
    who: mayWriteGame,
    decide: (tx, { aspect }) => removeAspect(tx, needIssue(tx, aspect)),
  }),

  "idea.add": command({
    input: { kind: v.picklist(IDEA_KINDS), text: is.text },
    who: mayWriteGame,
    decide(tx, { kind, text }) {
      const { ideas } = tx.edit(needCampaign(tx));
      if (ideas.length >= MOST_IDEAS) refuse("ideasFull", { limit: MOST_IDEAS });
      ideas.push({ id: tx.newId(), kind, name: text, tie: "", aspect: "", made: "" });
    },
  }),

  "idea.set": command({
    input: { idea: is.id, name: v.optional(is.text), tie: v.optional(is.line), text: v.optional(is.line) },
    who: mayWriteGame,
    decide: (tx, { idea, name, tie, text }) => void patch(editIdea(tx, idea), { name, tie, aspect: text }),
  }),

  /** What it has become stays. */
  "idea.remove": command({
    input: { idea: is.id },
    who: mayWriteGame,
    decide(tx, { idea }) {
      const { ideas } = tx.edit(needCampaign(tx));
      ideas.splice(ideas.indexOf(editIdea(tx, idea)), 1);
    },
  }),

  /** Makes a face an NPC, or a place a prepared scene. */
  "idea.make": command({
    input: { idea: is.id },
    who: gm,
    decide(tx, input) {
      const idea = editIdea(tx, input.idea);
      if (idea.kind === "setting" || (idea.made && tx.get(idea.made))) refuse("changed");
      idea.made = (idea.kind === "face" ? npcFrom : sceneFrom)(tx, idea);
      if (idea.aspect) createAspect(tx, idea.made, { name: idea.aspect });
    },
  }),
};

function stopMaking(tx: Tx): void {
  tx.relyOn(CAMPAIGN, "making");
  const campaign = findCampaign(tx);
  if (campaign?.making) tx.edit(campaign).making = false;
}

/** Play takes the Table back. */
export const gameListeners: Listeners = { sceneBegan: stopMaking, sessionBegan: stopMaking };
