import { tableCheck } from "../documents/checks.ts";
import { decline } from "../documents/submit.ts";
import { readCheckText } from "./check-text.ts";

const COMMAND = /^\/fate(?:\s|$)/i;

/** The chat box sends HTML, and a chat macro plain text. */
function textOf(message: string): string {
  const spaced = message.replaceAll(/<br\s*\/?>|<\/p>/gi, " ");
  return (new DOMParser().parseFromString(spaced, "text/html").body.textContent ?? "").trim();
}

export function registerChatCommand(): void {
  Hooks.on("chatMessage", (_log, message) => {
    const text = textOf(message);
    if (!COMMAND.test(text)) return true;
    const request = readCheckText(text.replace(COMMAND, ""));
    if (request) void tableCheck(request);
    else decline("badCheckText", { text });
    return false;
  });
}
