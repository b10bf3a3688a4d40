import { expect, test } from "vitest";
import { PRESETS } from "../../rules/index.ts";
import { readRulesFile, rulesFile } from "./rules-file.ts";

const rules = { ...PRESETS.core, aspects: [{ ...PRESETS.core.aspects[0], name: "Schwäche" }] };
const text = rulesFile(rules);

test.each([text, `\uFEFF${text}`, `\`\`\`json\r\n${text}\`\`\`\r\n`])(
  "rules are read as they were saved or shared: %#",
  async (saved) => {
    expect(await readRulesFile(new Blob([saved]))).toEqual({ rules });
  },
);

test("another encoding is refused, and garbles no name", async () => {
  expect(await readRulesFile(new Blob([Buffer.from(text, "latin1")]))).toEqual({ fault: "notText" });
});
