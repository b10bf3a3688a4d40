import { type Action, ACTIONS, sameName, textsFor } from "../rules/index.ts";

export interface CheckText {
  action?: Action;
  rating?: number;
  traits?: string[];
  difficulty?: number;
}

const wholeNumber = (text: string): number | undefined =>
  /^[+−-]? ?\d+$/.test(text) ? Number(text.replace("−", "-").replace(" ", "")) : undefined;

/** Reads `[action:] [rating or traits] [vs difficulty]`, as the chat command and links write a check. */
export function readCheckText(text: string): CheckText | undefined {
  const line = text.replaceAll(/\s+/g, " ").trim();
  const [prefix = ""] = /^[^:]+:/.exec(line) ?? [];
  const action = ACTIONS.find((each) => [each, ...textsFor(`Action.${each}`)].some((name) => sameName(name, prefix)));
  const [subject = "", against, more] = line
    .slice(action ? prefix.length : 0)
    .split(/(?:^| )vs\b\.?/i)
    .map((part) => part.trim());
  const difficulty = wholeNumber(against ?? "");
  if (more !== undefined || (against !== undefined && difficulty === undefined)) return undefined;
  const rating = wholeNumber(subject);
  if (subject && rating === undefined && !/\p{L}/u.test(subject)) return undefined;
  return {
    ...(action && { action }),
    ...(rating === undefined ? subject && { traits: [subject] } : { rating }),
    ...(difficulty !== undefined && { difficulty }),
  };
}
