import type { Npc, Pc } from "../../rules/index.ts";
import { field, stored, versioned, type Held, type Parent } from "../fields.ts";

const person = () => ({ ...versioned(), takenOut: field.flag(), notes: field.html(), gmNotes: field.html() });

const character = () => ({
  ...person(),
  pronouns: field.text(),
  points: field.count(),
  owed: field.count(),
  refresh: field.count(),
  earned: field.shape({ steps: field.count(), refresh: field.count(), cap: field.count() }),
  milestone: field.text(),
  changed: field.flag(),
});

export class CharacterData extends foundry.abstract.TypeDataModel<ReturnType<typeof character>, Parent> {
  static override defineSchema(): ReturnType<typeof character> {
    return character();
  }

  held(): Held<Pc, "name" | "img"> {
    return { type: "character", ...stored(this._source) };
  }
}

const npc = () => ({
  ...person(),
  rating: field.whole(),
  members: field.count(1),
  fallen: field.count(),
  role: field.text(),
});

export class NpcData extends foundry.abstract.TypeDataModel<ReturnType<typeof npc>, Parent> {
  static override defineSchema(): ReturnType<typeof npc> {
    return npc();
  }

  held(): Held<Npc, "name" | "img"> {
    return { type: "npc", ...stored(this._source) };
  }
}
