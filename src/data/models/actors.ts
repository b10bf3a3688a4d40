import {
  GROWTH_KINDS,
  IDEA_KINDS,
  LIMITS,
  type LogRecord,
  OBSTACLE_KINDS,
  SOLO_GUARDS,
  SOLO_HITS,
  STOCK,
  TILTS,
  TRIGGER_EVENTS,
} from "../../rules/index.ts";
import { field } from "../fields.ts";
import { model } from "./model.ts";

const person = () => ({
  takenOut: field.flag(),
  notes: field.html(),
  gmNotes: field.html(),
  arrears: field.list(
    field.shape({
      ref: field.text(),
      was: field.text(),
      order: field.count(),
      scene: field.text(),
      turn: field.text(),
    }),
  ),
  scale: field.count(),
  groups: field.list(
    field.shape({
      key: field.text(),
      name: field.text(),
      traits: field.list(field.text()),
      rating: field.whole(),
      toSecond: field.count(),
    }),
  ),
  levels: field.list(field.shape({ trait: field.text(), level: field.count() })),
});

const growth = () => ({
  kind: field.oneOf(GROWTH_KINDS),
  session: field.count(),
  item: field.text(),
  name: field.text(),
  from: field.text(),
  to: field.text(),
});

export const CharacterData = model("character", () => ({
  ...person(),
  pronouns: field.text(),
  points: field.count(),
  owed: field.count(),
  refresh: field.count(),
  earned: field.shape({ steps: field.count(), refresh: field.count(), cap: field.count() }),
  milestone: field.text(),
  changed: field.flag(),
  player: field.text(),
  draft: field.flag(),
  phases: field.list(field.shape({ host: field.text(), text: field.text() })),
  perks: field.list(field.text()),
  history: field.list(field.shape(growth())),
  edits: field.list(field.shape({ ...growth(), after: field.count() })),
}));

export const NpcData = model("npc", () => ({
  ...person(),
  rating: field.whole(),
  members: field.count(1),
  fallen: field.count(),
  role: field.text(),
  stock: field.oneOf(STOCK),
  copyOf: field.text(),
  obstacle: field.shapeOrNull({
    kind: field.oneOf(OBSTACLE_KINDS),
    opposes: field.flag(true),
    covers: field.list(field.text()),
    solid: field.flag(),
    choice: field.text(),
    heeded: field.text(),
    ignored: field.text(),
  }),
  bigBad: field.shapeOrNull({
    immune: field.flag(),
    trial: field.text(),
    minions: field.list(field.text()),
    parts: field.list(field.text()),
    form: field.text(),
    carries: field.flag(),
    rolls: field.flag(),
    hits: field.oneOf(SOLO_HITS),
    invokes: field.flag(),
    guard: field.oneOf(SOLO_GUARDS),
    unstacked: field.flag(),
  }),
  thing: field.text(),
  locked: field.flag(),
}));

const countdowns = () =>
  field.list(
    field.shape({
      id: field.text(),
      triggers: field.list(
        field.shape({
          id: field.text(),
          on: field.oneOf(TRIGGER_EVENTS),
          who: field.text(),
          amount: field.count(1),
          box: field.count(),
          text: field.text(),
        }),
      ),
      outcome: field.text(),
      told: field.flag(),
    }),
  );

export const SituationData = model("situation", () => ({
  explicit: field.flag(),
  cards: field.list(field.shape({ id: field.text(), name: field.text(), zone: field.flag(), region: field.text() })),
  borders: field.list(field.shape({ from: field.text(), to: field.text(), rating: field.count() })),
  layout: field.list(field.shape({ zone: field.text(), column: field.count(), row: field.count() })),
  pins: field.list(field.shape({ item: field.text(), on: field.text(), x: field.whole(), y: field.whole() })),
  cast: field.list(field.shape({ actor: field.text(), hidden: field.flag() })),
  keep: field.list(field.text()),
  hiddenTracks: field.list(field.text()),
  countdowns: countdowns(),
  map: field.text(),
  notes: field.html(),
  hadAspect: field.flag(),
  impromptu: field.flag(),
  plays: field.count(),
  folder: field.text(),
}));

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
        source: field.text(),
        card: field.text(),
        secret: field.flag(),
      }),
    ),
    undoes: field.list(field.text()),
    reads: field.list(field.text()),
    rolls: field.count(),
    input: field.text(),
    steps: field.text(),
  });

const keptAspect = () =>
  field.shape({
    name: field.text(),
    description: field.text(),
    gmNote: field.text(),
    hidden: field.flag(),
    problem: field.flag(),
    tilt: field.oneOf(TILTS),
    invokes: field.list(field.text()),
    rating: field.numberOrNull(),
    scale: field.count(),
  });

export const logKey = ({ seq }: LogRecord): string => `r${seq % LIMITS.log}`;

const gmPool = () => ({
  points: field.count(),
  owed: field.count(),
  dealt: field.shape({ economy: field.text(), shares: field.count() }),
  saved: field.count(),
  away: field.list(field.text()),
});

export const CampaignData = model("campaign", () => ({
  ...gmPool(),
  situation: field.text(),
  visitors: field.list(field.text()),
  ended: field.count(),
  making: field.flag(),
  ideas: field.list(
    field.shape({
      id: field.text(),
      kind: field.oneOf(IDEA_KINDS),
      name: field.text(),
      tie: field.text(),
      aspect: field.text(),
      made: field.text(),
    }),
  ),
  parked: field.list(
    field.shape({
      situation: field.text(),
      name: field.text(),
      people: field.list(field.text()),
      held: field.list(field.text()),
      ...gmPool(),
    }),
  ),
  kept: field.list(field.shape({ id: field.text(), name: field.text(), aspects: field.list(keptAspect()) })),
  hiddenTracks: field.list(field.text()),
  countdowns: countdowns(),
  /** A ring: each record overwrites one key, so a command writes the same few bytes however long the game has run. */
  log: new foundry.data.fields.TypedObjectField(record()),
}));

/** Newest first. */
export const recordsOf = ({ log }: { log: Record<string, LogRecord> }): LogRecord[] =>
  Object.values(log).toSorted((a, b) => b.seq - a.seq);
