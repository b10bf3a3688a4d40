import { type Aspect, LIMITS } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";

/** The text of a note that has no formatting to lose, or undefined. */
function plainNote(html: string): string | undefined {
  if (!/^(<p>[^<]*<\/p>|[^<]*)$/.test(html)) return undefined;
  const text = html && (new DOMParser().parseFromString(html, "text/html").body.textContent ?? "");
  return text.length > LIMITS.text ? undefined : text;
}

/** An aspect's notes, to read or to write. One with formatting is written on the aspect's sheet. */
export function notesView(viewer: Viewer, { ref: aspect, description, gmNote }: Aspect, editable: boolean) {
  const written = editable ? plainNote(description) : undefined;
  const write = { type: "aspect.note", aspect, text: "" } as const;
  return {
    prose: written === undefined && foundry.utils.cleanHTML(description),
    open: written !== undefined && { written, control: viewer.plain(write) },
    secret: viewer.user.gm && { written: gmNote, control: viewer.plain({ ...write, secret: true }) },
  };
}
