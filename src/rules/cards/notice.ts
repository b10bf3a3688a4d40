import { type CardBase, newCard } from "../engine/index.ts";
import { type CardKind, findPerson, type News } from "../model/index.ts";
import { hiddenActors } from "../sight/index.ts";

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
  listeners: {
    news(tx, { secret, who = "", ...news }) {
      const told = { who, name: findPerson(tx, who)?.name ?? "", text: "", count: 0, ...news };
      const mode = secret || hiddenActors(tx).has(who) ? "gm" : "public";
      tx.create<NoticeCard>({
        type: "notice",
        ...newCard(tx, tx.say(`News.${told.kind}`, told), mode),
        open: false,
        ...told,
      });
    },
  },
} satisfies CardKind<NoticeCard>;
