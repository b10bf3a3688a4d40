import { say } from "../../data/words.ts";
import { chapterTitle, type Growth, historyOf, type Pc } from "../../rules/index.ts";

function sentenceOf({ kind, name, from, to }: Growth): string {
  const words = { name, from: from.replace(/^-(?=\d+$)/, "−"), to: to.replace(/^-(?=\d+$)/, "−") };
  switch (kind) {
    case "began":
    case "trait":
    case "refresh":
      return say(`Growth.${kind}`, words);
    case "milestone":
      return name;
    case "scar":
      return say(from ? "Growth.scar" : "Growth.gained.aspect", words);
    case "group":
      return say(from && to ? "Growth.trait" : to ? "Growth.gained.group" : "Growth.lost.group", words);
    default:
      return say(from && to ? `Growth.changed.${kind}` : to ? `Growth.gained.${kind}` : `Growth.lost.${kind}`, words);
  }
}

export const growthLineView = (line: Growth) => ({
  text: sentenceOf(line),
  mark: line.kind === "milestone" || line.kind === "began",
});

/** What changed when, newest session first. For `templates/making/history.hbs`. */
export const historyView = (pc: Pc) =>
  [...Map.groupBy(historyOf(pc), ({ session }) => session)]
    .map(([session, lines]) => ({ title: chapterTitle(session, say), lines: lines.map(growthLineView) }))
    .toReversed();
