import { TELLINGS } from "../../rules/index.ts";
import { field } from "../fields.ts";
import { model } from "./model.ts";

const tellingFields = () => ({
  kind: field.oneOf(TELLINGS),
  name: field.text(),
  other: field.text(),
  aspect: field.text(),
  count: field.whole(),
  said: field.text(),
  aside: field.text(),
});

export const ChapterData = model("chapter", () => ({
  number: field.count(),
  /** By id, so that a command writes its own beats and no others. */
  beats: new foundry.data.fields.TypedObjectField(
    field.shape({
      sort: field.decimal(),
      told: field.shape(tellingFields()),
      veiled: field.shapeOrNull(tellingFields()),
      hidden: field.flag(),
      struck: field.flag(),
      text: field.text(),
    }),
  ),
  spotlights: new foundry.data.fields.TypedObjectField(
    field.shape({
      sort: field.decimal(),
      rolled: field.list(field.text()),
      invoked: field.list(field.text()),
      compelled: field.list(field.text()),
    }),
  ),
}));
