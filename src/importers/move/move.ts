import type { Data, Person, Rules, Say } from "../../rules/index.ts";
import type { Note } from "../character.ts";
import { Draft } from "../fit/draft.ts";
import { idFrom, textOf } from "../values.ts";
import type { CarriedDocument, ImportedWorld, Placement } from "../world.ts";
import { Owners } from "./owners.ts";

export type DocumentName = CarriedDocument["documentName"] | "Actor" | "Item";

/** What the preview calls the things that come. */
export const ARRIVALS = [
  "character",
  "npc",
  "framework",
  "container",
  "item",
  "scene",
  "gameAspect",
  "countdown",
  "JournalEntry",
  "Scene",
  "RollTable",
  "Playlist",
  "Folder",
] as const;

/** A document to create. */
export interface Planned {
  documentName: DocumentName;
  /** Game aspects and countdowns are items of the campaign. */
  kind: (typeof ARRIVALS)[number];
  name: string;
  /** Its id in the file, which marks it here so that it comes only once. */
  origin: string;
  data: Data;
  /** Whether it is a countdown that only the GM may see. */
  hidden?: boolean;
}

export interface MoveOptions {
  /** The rules that the world will have. */
  rules: Rules;
  /** This world's players. */
  users: { id: string; name: string }[];
  /** The GM's choices, by the id of the actor. */
  types: ReadonlyMap<string, Person["type"]>;
  /** What the rules had no place for. */
  leftovers: Note[];
  /** The id here of each document that an earlier import made, by its origin. */
  arrived: ReadonlyMap<string, string>;
  /** Whether this world uses an id already. */
  taken: (documentName: DocumentName, id: string) => boolean;
  /** The ids of the items of an actor of this world. */
  itemsOf: (actor: string) => string[];
  /** A picture for someone who has none. */
  face: (name: string, container: boolean) => string;
  clean: (html: string) => string;
  say: Say;
}

const FOLDER_NAMES = {
  frameworks: "MoveIn.Kind.framework",
  scenes: "MoveIn.Kind.scene",
  containers: "MoveIn.Kind.container",
  stunt: "Import.Row.stunt",
  trait: "Import.Row.trait",
  track: "Import.Row.track",
} as const;

/** A world on its way in. */
export class Move {
  readonly options: MoveOptions;
  readonly owners: Owners;
  readonly planned: Planned[] = [];
  /** Sentences on what changes, each with whom it concerns. */
  readonly remarks = new Map<string, string[]>();
  /** The headings of what goes into the notes of a sheet, each with whose they are. */
  readonly kept = new Map<string, string[]>();
  /** What goes into the GM's journal. */
  readonly leftovers: Note[];
  readonly #folders: Set<string>;

  constructor(world: ImportedWorld, options: MoveOptions) {
    this.options = options;
    this.owners = new Owners(world.users, options.users);
    this.leftovers = [...options.leftovers, ...world.leftovers];
    this.#folders = new Set(world.documents.flatMap(({ documentName, id }) => (documentName === "Folder" ? id : [])));
  }

  remark(sentence: string, who = ""): void {
    tell(this.remarks, sentence, who);
  }

  keep(heading: string, who: string): void {
    tell(this.kept, heading, who);
  }

  /** A draft whose items get the same ids each time, so that a token can share them with its actor. */
  draft(id: string, type: Person["type"] = "npc"): Draft {
    return new Draft(this.options.rules, type, this.options.say, idsFor(id));
  }

  /** A folder for what had none in the old world. */
  folder(type: "Actor" | "Item", key: keyof typeof FOLDER_NAMES): string {
    const id = idFrom("folder", key);
    const name = this.options.say(FOLDER_NAMES[key]);
    if (!this.#folders.has(id))
      this.planned.push({ documentName: "Folder", kind: "Folder", name, origin: id, data: { name, type } });
    this.#folders.add(id);
    return id;
  }

  add(documentName: DocumentName, kind: Planned["kind"], { id, folder, sort, ownership }: Placement, data: Data): void {
    const name = textOf(data.name) || this.options.say("Import.unnamed");
    const place = { folder: this.#folders.has(folder) && folder !== id ? folder : null, sort };
    const owned = documentName === "Folder" ? {} : { ownership: this.owners.levels(ownership) };
    this.planned.push({ documentName, kind, name, origin: id, data: { ...data, name, ...place, ...owned } });
  }
}

function tell(told: Map<string, string[]>, what: string, who: string): void {
  const names = told.get(what) ?? [];
  if (who) names.push(who);
  told.set(what, names);
}

/** The ids of a document's items, in order. */
export function idsFor(owner: string): () => string {
  const stem = idFrom(owner).slice(0, 12);
  let count = 0;
  return () => stem + (count++).toString(36).padStart(4, "0");
}
