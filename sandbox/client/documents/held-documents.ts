import { ArrayField } from "../data/container-fields.ts";
import { BooleanField, type DataField, FilePathField, HTMLField, NumberField, StringField } from "../data/fields.ts";
import {
  baseFields,
  directoryFields,
  EmbeddedCollectionField,
  imageField,
  nameField,
  numberField,
} from "./document-fields.ts";
import { ClientDocument } from "./document.ts";

// Documents that the sandbox stores, and neither shows nor plays.

type Schema = Record<string, DataField>;

export class RollTable extends ClientDocument {
  static override documentName = "RollTable";

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      img: imageField(null),
      description: new StringField(),
      results: new EmbeddedCollectionField("TableResult"),
      formula: new StringField(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
    };
  }
}

export class TableResult extends ClientDocument {
  static override documentName = "TableResult";

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: new StringField({ required: true }),
      img: imageField(null),
      description: new HTMLField(),
      documentUuid: new StringField({ nullable: true }),
      weight: numberField(1, { integer: true, positive: true }),
      range: new ArrayField(new NumberField({ integer: true })),
      drawn: new BooleanField(),
    };
  }
}

export class Playlist extends ClientDocument {
  static override documentName = "Playlist";

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      description: new StringField(),
      sounds: new EmbeddedCollectionField("PlaylistSound"),
      mode: numberField(0, { choices: [-1, 0, 1, 2] }),
      playing: new BooleanField(),
    };
  }
}

export class PlaylistSound extends ClientDocument {
  static override documentName = "PlaylistSound";

  static override defineSchema(): Schema {
    const { _stats, ...fields } = baseFields();
    return {
      ...fields,
      name: nameField(),
      description: new StringField(),
      path: new FilePathField({ categories: ["AUDIO"] }),
      playing: new BooleanField(),
      repeat: new BooleanField(),
      volume: numberField(0.5, { min: 0, max: 1 }),
      sort: numberField(0, { integer: true }),
    };
  }
}
