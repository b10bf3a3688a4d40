import { keysOfNames } from "../rules/index.ts";
import { fold } from "./values.ts";

/** The keys in the rules of what has another one here. */
const NAMED: Record<string, string> = { 2: "mild", 4: "moderate", 6: "severe", 8: "extreme", skills: "skill" };

/** What headings and labels mean: by the first stem that fits a folded name, or else by a name in any shipped language. */
function meanings<Key extends string>(stems: [Key, RegExp][]): (name: string) => Key | undefined {
  const keys = stems.map(([key]) => key);
  const known = keys.map((key) => NAMED[key] ?? key);
  return (name) => {
    const folded = fold(name);

    return stems.find(([, stem]) => stem.test(folded))?.[0] ?? keys[known.indexOf(keysOfNames([name], known)[0] ?? "")];
  };
}

export const headingOf = meanings([
  ["aspects", /\baspe[ckt]t/],
  ["stunts", /\b(?:stunt|proeza|prouesse|facanha|talent|sztuczk)/],
  ["extras", /\bextras?\b/],
  ["harm", /\b(?:stress|estres|presja)/],
  ["slots", /\b(?:conse[cqg]u|konse[kq]|condi[tcz])/],
  ["skills", /\b(?:skill|approa?ch|fertigk|method|habilid|estilo|competence|abilita|pericia|abordag|umiejet|postaw)/],
  ["credits", /^(?:credit|source$)/],
]);

export const fieldOf = meanings([
  ["points", /\b(?:fate ?(?:point|punkt|puan)|(?:point|punt|ponto|punkt)\w* (?:de )?(?:fat[eo]|destin|losu))/],
  ["refresh", /^(?:refresh|erholungsrate|recuperacion|recarga|restauration)$/],
  ["pronouns", /^prono/],
  ["gmNotes", /\b(?:gm|secrets?|private)\b/],
  ["notes", /^(?:not[aeil]|descri|biogra|background$)/],
]);

/** These give keys of the presets. */
export const aspectSlotOf = meanings([
  ["highConcept", /^(?:high )?(?:concep|concei|concet|konzept|koncep)/],
  ["trouble", /^(?:trouble|dilemma|problem|complicacion|dificuldade)/],
]);

export const stressTrackOf = meanings([
  ["physical", /\b(?:physi|fisic|fizy|fizik|korper|body)/],
  ["mentalStress", /\b(?:mental|mind|geist|umys|zihin)/],
  ["stress", /^(?:stress|estres|estresse|presja)(?: track)?$/],
]);

const severityOf = meanings([
  ["2", /\b(?:mild|minor|leicht|leve|legere|lieve|suave|łagodn|hafif)/],
  ["4", /\b(?:moder|mitt|umiark|ortalama)/],
  ["6", /\b(?:sever|schwer|grave|powazn|agır)/],
  ["8", /\b(?:e[xs]trem|ekstrem)/],
]);

/** The shifts that a consequence slot of this name absorbs: by its word, or else by the number in it. */
export function shiftsIn(label: string): number | undefined {
  const signed = /(?:^|[(+−-])(\d{1,2})(?![\p{L}\d])/u.exec(label)?.[1];
  return Number(signed ?? severityOf(label) ?? 0) || undefined;
}

export const slotKind = (shifts: number): "extreme" | "consequence" => (shifts >= 8 ? "extreme" : "consequence");
