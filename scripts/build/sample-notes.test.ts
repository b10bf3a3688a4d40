import { expect, test } from "vitest";
import sample from "../../packs/sample/night-train.ts";
import * as notes from "../../packs/sample/text/notes.ts";
import { STRINGS } from "../../src/rules/testing.ts";

const names = sample.actors.flatMap((actor) => [actor, ...actor.items]).map(({ name }) => name);
/** A string as a control shows it. A note writes “…” for a name that is filled in. */
const labels = [...STRINGS.values()].flatMap((text) => [text, text.replace(/ {\w+}.*/, "…")]);

test.each(Object.entries(notes))("every bold word of %s is a control, or a name in the game", (_, html) => {
  const bold = [...html.matchAll(/<strong>(.*?)<\/strong>/gs)].map(([, text]) => text.replaceAll(/\s+/g, " "));
  expect(bold.length).toBeGreaterThan(0);
  expect(bold.filter((text) => !labels.includes(text) && !names.includes(text))).toEqual([]);
});
