import { timeSince } from "../applications/helpers.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { h, iconButton, parseHTML } from "../core/html.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { game } from "../runtime.ts";

/** Rolls are drawn only where the content has no markup of its own, or is hidden from this user. */
async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  if (message.isRoll && (isPrivate || !parseHTML(message.content).childElementCount)) {
    return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  }
  return TextEditor.enrichHTML(message.content, { secrets: message.speakerActor?.isOwner ?? game.user.isGM });
}

export async function messageFrame(
  message: ChatMessage,
  { canDelete = false, canClose = false },
): Promise<HTMLElement> {
  const { isContentVisible: shown, whisper, blind, author } = message;
  const recipients = whisper.map((id) => game.users.get(id)?.name).join(", ");
  const header = h(
    "header",
    { class: "message-header" },
    h("strong", { class: "message-sender" }, shown ? message.alias : author?.name),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, timeSince(message.timestamp ?? Date.now())),
      canDelete && iconButton("Delete Message", "trash", { "data-action": "deleteMessage" }),
      canClose && iconButton("Dismiss", "xmark", { "data-action": "dismissMessage" }),
    ),
    shown && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    (message.flavor || !shown) &&
      h(
        "span",
        { class: "flavor-text" },
        shown ? parseHTML(message.flavor) : `${author?.name} privately rolled some dice`,
      ),
  );
  const classes = ["chat-message message flexcol", whisper.length && "whisper", blind && "blind"]
    .filter(Boolean)
    .join(" ");
  const content = h("div", { class: "message-content" }, parseHTML(await contentOf(message)));
  return h("li", { class: classes, "data-message-id": message.id }, header, content);
}
