import { LIMITS, TILTS, type Campaign, type LogRecord } from "../../rules/index.ts";
import { field, stored, versioned, type Held, type Parent } from "../fields.ts";

const record = () =>
  field.shape({
    id: field.text(),
    seq: field.count(),
    type: field.text(),
    user: field.text(),
    ledger: field.list(
      field.shape({
        purse: field.text(),
        name: field.text(),
        delta: field.whole(),
        cause: field.text(),
        detail: field.text(),
        secret: field.flag(),
      }),
    ),
    undoes: field.list(field.text()),
    steps: field.text(),
  });

const keptAspect = () =>
  field.shape({
    name: field.text(),
    description: field.text(),
    hidden: field.flag(),
    problem: field.flag(),
    tilt: field.oneOf(TILTS),
  });

const schema = () => ({
  ...versioned(),
  points: field.count(),
  owed: field.count(),
  dealt: field.shape({ economy: field.text(), shares: field.count() }),
  situation: field.text(),
  kept: field.list(field.shape({ id: field.text(), name: field.text(), aspects: field.list(keptAspect()) })),
  hiddenTracks: field.list(field.text()),
  /** A ring: each record overwrites one key, so a command writes the same few bytes however long the game has run. */
  log: new foundry.data.fields.TypedObjectField(record()),
});

export const logKey = ({ seq }: LogRecord): string => `r${seq % LIMITS.log}`;

export class CampaignData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Parent> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  held(): Held<Campaign, "name"> {
    const { log: _, ...rest } = stored(this._source);
    return { type: "campaign", ...rest };
  }

  /** Newest first. */
  records(): LogRecord[] {
    return Object.values(this._source.log).toSorted((a, b) => b.seq - a.seq);
  }
}
