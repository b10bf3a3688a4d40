import fs from "node:fs";
import { journalFrom } from "../../scripts/build/journal.ts";

const FILES = [
  "start.md",
  "moving-in.md",
  "players.md",
  "gm.md",
  "encounters.md",
  "making.md",
  "prep.md",
  "opposition.md",
  "story.md",
  "house-rules.md",
  "rules.md",
  "family.md",
  "stunts.md",
  "tracks.md",
  "traits.md",
  "importing.md",
  "trouble.md",
  "api.md",
];

export const SOURCES = Object.fromEntries(
  FILES.map((file) => [file, fs.readFileSync(new URL(`../../docs/${file}`, import.meta.url), "utf8")]),
);

export default journalFrom(SOURCES, { "gm.md": "fourfoldManualGm" });
