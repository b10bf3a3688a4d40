import { namesInRow, say } from "../../data/words.ts";
import { LIMITS } from "../../rules/index.ts";

export const signed = (value: number): string => (value < 0 ? `−${-value}` : value > 0 ? `+${value}` : "0");
export const figure = (value: number): string => String(value).replace("-", "−");

/** Facts in one line, without those that do not apply. */
export const joined = (...facts: (string | false | null | undefined)[]): string => facts.filter(Boolean).join(" · ");

/** The first few names, and a count of the rest. */
export function someNames(all: readonly string[], most = 6): string {
  const names = namesInRow(all.slice(0, most));
  return all.length > most ? say("Sheet.andMore", { names, count: all.length - most }) : names;
}

/** The name that `lang/` has for a key of the rules, or "". */
export const presetName = (key: string): string => (game.i18n.has(`FOURFOLD.Name.${key}`) ? say(`Name.${key}`) : "");

/** As much as a line can hold, up to the end of a word if there is one. */
const LINE = new RegExp(String.raw`\S.{0,${LIMITS.text - 1}}(?!\S)|\S{${LIMITS.text}}`, "g");

export function paragraphsOf(html: string): string[] {
  const broken = html.replaceAll(/<\/(p|li|h\d)>|<br\b[^>]*>/g, "$&\n");
  return new DOMParser().parseFromString(broken, "text/html").body.textContent?.match(LINE) ?? [];
}
