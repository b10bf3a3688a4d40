import type { Reason, Say } from "../rules/index.ts";

/** A string from `lang/`, by its key under `FOURFOLD`. The result is plain text, never markup. */
export const say: Say = (key, data = {}) => {
  const words = Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)]));
  return game.i18n.format(`FOURFOLD.${key}`, words);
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
