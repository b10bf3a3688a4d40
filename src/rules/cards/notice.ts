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

export const noticeKind = {
  commands: {},
  summary: ({ kind, name, text, count }, say) => say(`News.${kind}`, { name, text, count }),
  listeners: {
    news(tx, { secret, who = "", ...news }) {
      const person = findPerson(tx, who);
      const told = { who, name: person ? guiseOf(tx, person).name : "", text: "", count: 0, ...news };
      const mode = secret || isHidden(tx, who) ? "gm" : "public";
      tx.create<NoticeCard>({
        type: "notice",
        ...newCard(tx, mode),
        open: false,
        ...told,
      });
    },
  },
} satisfies CardKind<NoticeCard>;
