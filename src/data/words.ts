import type { Reason, Say } from "../rules/index.ts";

const strings = new Map<string, string[]>();

/** A string's text and its placeholders, in turn. A redraw says hundreds, and the language changes only with a reload. */
function partsOf(key: string): string[] {
  const known = strings.get(key);
  if (known) return known;
  const parts = game.i18n.localize(`FOURFOLD.${key}`).split(/\{(\w+)\}/);
  if (game.i18n.has(`FOURFOLD.${key}`)) strings.set(key, parts);
  return parts;
}

/** A string from `lang/`, by its key under `FOURFOLD`. The result is plain text, never markup. */
export const say: Say = (key, data = {}) => {
  const parts = partsOf(key);
  return parts.reduce((text, part, index) => text + (index % 2 === 0 ? part : String(data[part])));
};

export const explain = ({ key, data }: Reason): string => say(`Refusal.${key}`, data);

/** Shows a notification. Foundry reads these as markup, and the text may hold a user's own. */
export function notify(level: "info" | "warn" | "error", text: string, permanent = false): void {
  ui.notifications[level](foundry.utils.escapeHTML(text), { permanent, console: false });
}

/** Asks a question, which may hold a user's own text. Closing the dialog is a no. */
export async function confirmed(title: string, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return !!(await foundry.applications.api.DialogV2.confirm({ window: { title }, content }));
}
