import { SetField } from "../data/container-fields.ts";
import { type DataField, StringField } from "../data/fields.ts";
import { baseFields, imageField, nameField } from "./document-fields.ts";
import { ClientDocument } from "./document.ts";

/** Only a status on an actor. It changes no data and never expires. */
export class ActiveEffect extends ClientDocument {
  declare statuses: Set<string>;

  static override documentName = "ActiveEffect";

  static override defineSchema(): Record<string, DataField> {
    return { ...baseFields(), name: nameField(), img: imageField(null), statuses: new SetField(new StringField()) };
  }
}
