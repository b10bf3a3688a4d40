import type { Say } from "../base/index.ts";
import { type CardBase, newCard } from "../engine/index.ts";
import { type CardKind, findPerson, type News } from "../model/index.ts";
import { guiseOf, isHidden } from "../sight/index.ts";

/** News in the chat log. It waits for nobody. */
export interface NoticeCard extends CardBase, News {
  type: "notice";
}

declare module "../engine/entities.ts" {
  interface Entities {
    notice: NoticeCard;
  }
}

const summaryOf = ({ kind, name, text, count }: NoticeCard, say: Say): string =>
  say(`News.${kind}`, { name, text, count }).trim();

export const noticeKind = {
  commands: {},
  retell: (card, again) => (card.kind === "milestone" ? { ...card, text: again(card.text, "name") } : card),
  summary: summaryOf,
  listeners: {
    news(tx, { secret, who = "", ...news }) {
      const person = findPerson(tx, who);
      const told = { who, name: person ? guiseOf(tx, person).name : "", text: "", count: 0, ...news };
      const mode = secret || isHidden(tx, who) ? "gm" : "public";
      const card = tx.create<NoticeCard>({
        type: "notice",
        ...newCard(tx, mode),
        // An author reads their own whisper, so what a player sets off in secret is the GM's message.
        ...(mode === "gm" && !tx.user.gm && { author: tx.users().find(({ gm }) => gm)?.id ?? "" }),
        open: false,
        ...told,
      });
      // News can break after the summaries of a command's cards have been written.
      card.summary = summaryOf(card, tx.say);
    },
  },
} satisfies CardKind<NoticeCard>;
