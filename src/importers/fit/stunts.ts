import type { Stunt } from "../../rules/index.ts";
import { note, type ImportedStunt } from "../character.ts";
import { paragraph } from "../html.ts";
import { fold } from "../values.ts";
import { signed, type Draft } from "./draft.ts";

/** A stunt fits one action or any, so a list of two or three becomes its narrow case. */
function bonusOf(draft: Draft, { name, bonus, skill, actions }: ImportedStunt): Partial<Stunt> {
  const trait = skill === "" ? "" : draft.traits.get(fold(skill ?? ""))?.handle;
  const words = actions.map((action) => draft.say(`Import.Term.${action}`).toLocaleLowerCase());
  const named = words.reduce((one, other) => (one ? draft.say("Import.either", { one, other }) : other), "");
  if (bonus > 0 && trait !== undefined) {
    const [action = "", second] = actions;
    return {
      effect: "bonus",
      amount: bonus,
      trait,
      ...(second ? { when: actions.length < 4 ? draft.say("Import.when", { actions: named }) : "" } : { action }),
    };
  }
  const line = [signed(bonus), skill, named].filter(Boolean).join(" · ");
  if (bonus !== 0) draft.leftovers.push(note("bonus", name, paragraph(line)));
  return {};
}

/** No file says when a stunt's uses come back, except in its prose. */
function limitOf(draft: Draft, { name, uses, description }: ImportedStunt): Partial<Stunt> {
  if (uses.length === 0) return {};
  const per = description.some(({ html }) => /\b(?:per|a|each) (?:scene|conflict)/i.test(html)) ? "scene" : "session";
  draft.remark(per === "scene" ? "usesScene" : "usesSession", { name });
  return { per, uses: uses.length, used: uses.filter(Boolean).length };
}

export function fitStunt(draft: Draft, stunt: ImportedStunt): void {
  const system = { ...draft.common(stunt), price: stunt.price, ...bonusOf(draft, stunt), ...limitOf(draft, stunt) };
  draft.add({ id: draft.newId(), type: "stunt", name: stunt.name, system });
}
