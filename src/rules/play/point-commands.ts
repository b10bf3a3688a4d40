import * as v from "valibot";
import { CAMPAIGN, is, refuse } from "../base/index.ts";
import { command, controls, emit, gm } from "../engine/index.ts";
import { needCampaign, parkedPeople, partyAtHand } from "../model/index.ts";
import { dealToGm, economyOf, movePoints } from "../points/index.ts";
import { confirmRepeat, presentPeople } from "./life-cycles.ts";

export const pointCommands = {
  "points.adjust": command({
    input: { purse: is.ref, delta: is.whole() },
    who: (tx, { purse }) => controls(tx, tx.user, purse),
    decide: (tx, { purse, delta }) => movePoints(tx, purse, delta, { cause: "byHand", detail: tx.user.name }),
  }),

  /** Says that a PC sits this scene out, or is in it after all. The GM's pool follows. */
  "points.away": command({
    input: { actor: is.ref, away: v.boolean() },
    who: gm,
    decide(tx, { actor, away }) {
      if (!economyOf(tx).resets || !partyAtHand(tx).includes(actor)) refuse("noSuchAction");
      const campaign = tx.edit(needCampaign(tx));
      if (campaign.away.includes(actor) === away) refuse("changed");
      dealToGm(tx);
      campaign.away = away ? [...campaign.away, actor] : campaign.away.filter((pc) => pc !== actor);
      // A share that is already spent stays counted, so that it is not dealt twice.
      const spare = away && campaign.points >= economyOf(tx).gmShare;
      if (spare) campaign.dealt.shares--;
      if (spare) movePoints(tx, CAMPAIGN, -economyOf(tx).gmShare, { cause: "away" });
      dealToGm(tx);
    },
  }),

  "session.start": command({
    input: {},
    who: gm,
    decide(tx) {
      confirmRepeat(tx, "session.start", "sessionAgain");
      emit(tx, "sessionBegan", { people: presentPeople(tx, [...tx.party(), ...parkedPeople(tx)]) });
      emit(tx, "news", { kind: "session" });
    },
  }),
};
