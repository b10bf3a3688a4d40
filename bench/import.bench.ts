import { fitCharacter, readCharacters } from "../src/importers/index.ts";
import { PRESETS } from "../src/rules/index.ts";
import { cpuTime, times, type Reading } from "./measure.ts";

const PROSE = "<p>Some <b>words</b> &amp; more of them, as a biography has.</p>";

const actor = (paragraphs: number) => ({
  name: "Odile",
  type: "fate-core-official",
  system: {
    details: { biography: { value: PROSE.repeat(paragraphs) } },
    aspects: times(5, (index) => ({ name: `Slot ${index}`, value: `Aspect ${index}` })),
    skills: times(18, (index) => ({ name: `Skill ${index}`, rank: index % 5, description: PROSE })),
    stunts: times(3, (index) => ({ name: `Stunt ${index}`, linked_skill: "Skill 1", bonus: 2, description: PROSE })),
    tracks: times(2, (index) => ({ name: `Stress ${index}`, boxes: 3, label: "escalating" })),
  },
});

function importAll(text: string): void {
  let count = 0;
  const options = { rules: PRESETS.core, portrait: false, say: (key: string) => key, newId: () => `${count++}` };
  for (const character of readCharacters(text)) fitCharacter(character, { ...options, type: "character" });
}

export default function measure(): Reading[] {
  const files = [
    { name: "One character imported", data: actor(110), runs: 50, budget: 10 },
    { name: "1,000 characters imported", data: times(1000, () => actor(110)), runs: 1, budget: 3000 },
    { name: "One very long biography imported", data: actor(160_000), runs: 1, budget: 3000 },
  ];
  return files.map(({ name, data, runs, budget }) => {
    const text = JSON.stringify(data);
    const size = Math.round(text.length / 1000).toLocaleString("en");
    return { name: `${name}, ${size} kB`, value: cpuTime(() => importAll(text), runs), budget, unit: "ms" };
  });
}
