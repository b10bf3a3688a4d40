import type { Ref } from "../base/index.ts";

/** One thing that an outcome did, kept so that a closed card can tell it from its own data. */
export interface OutcomeNote {
  /** A key under `FOURFOLD.OutcomeNote`. */
  kind: string;
  /** The id of the side whose outcome it was. */
  side: string;
  /** Who gained or suffered it. */
  who: Ref;
  aspect: Ref;
  text: string;
  count: number;
  /** Whether the aspect still has its stand-in name, which `who` may replace on the card. */
  unnamed: boolean;
  /** Whether only the GM may read `text`. */
  hidden: boolean;
}

export function outcomeNote(kind: string, fields: Partial<OutcomeNote> = {}): OutcomeNote {
  return { kind, side: "", who: "", aspect: "", text: "", count: 0, unnamed: false, hidden: false, ...fields };
}

/** Something that the whole table should hear of, though no card was open for it. */
export interface News {
  /** A key under `FOURFOLD.News`. */
  kind: string;
  who: Ref;
  name: string;
  text: string;
  count: number;
}

declare module "../engine/events.ts" {
  interface Events {
    /** `secret` news is for the GM alone. */
    news: Pick<News, "kind"> & Partial<News> & { secret?: boolean };
  }
}
