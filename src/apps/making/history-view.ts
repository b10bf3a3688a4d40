import { say } from "../../data/words.ts";
import { chapterTitle, type Growth, historyOf, hostOf, type Pc, type World } from "../../rules/index.ts";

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

/** What changed when, newest session first, and last the phase trio. For `templates/making/history.hbs`. */
export function historyView(world: World, pc: Pc) {
  const sessions = [...Map.groupBy(historyOf(pc), ({ session }) => session)].map(([session, lines]) => ({
    title: chapterTitle(session, say),
    lines: lines.map(growthLineView),
  }));
  const phases = pc.phases.flatMap(({ text }, phase) => {
    const host = hostOf(world, pc, phase);
    return text ? { text: host ? say("Growth.guest", { name: host.name, text }) : text } : [];
  });
  return [...sessions.toReversed(), ...(phases.length > 0 ? [{ title: say("Growth.before"), lines: phases }] : [])];
}
