import fs from "node:fs";
import { expect, test } from "vitest";
import { LATEST } from "../e2e/saved-world/worlds.ts";
import { Fuzzer } from "../src/rules/fuzz/testing.ts";
import { readRulesFile, rulesFile } from "../src/apps/house-rules/rules-file.ts";

const formats = Array.from({ length: LATEST }, (_, index) => index + 1);

test.each(formats)(
  "a rules file that was exported in format %i opens whole, and a game is played by it",
  async (format) => {
    const text = fs.readFileSync(new URL(`../e2e/saved-world/rules-${format}.json`, import.meta.url), "utf8");
    const { rules } = await readRulesFile(new Blob([text]));
    const { format: _, version, ...options } = JSON.parse(text);
    expect(version).toBe(format);
    // The template for a main NPC is added to rules that came before it.
    expect({ ...rules, npcs: rules.npcs.slice(0, options.npcs.length) }).toMatchObject(options);
    expect(await readRulesFile(new Blob([rulesFile(rules)]))).toEqual({ rules });

    const played = new Set();
    new Fuzzer("core", format, rules).play(300, ({ command }, give) => give().changes && played.add(command.type));
    expect(played.size).toBeGreaterThan(40);
  },
);
