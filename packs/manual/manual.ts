import fs from "node:fs";
import { journalFrom } from "../../scripts/build/journal.ts";

const FILES = [
  "gm.md",
  "players.md",
  "making.md",
  "story.md",
  "rules.md",
  "family.md",
  "tracks.md",
  "stunts.md",
  "traits.md",
  "opposition.md",
  "importing.md",
  "api.md",
];

export const SOURCES = Object.fromEntries(
  FILES.map((file) => [file, fs.readFileSync(new URL(`../../docs/${file}`, import.meta.url), "utf8")]),
);

export default journalFrom(SOURCES, { "gm.md": "fourfoldManualGm" });
