const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export const escapedText = (text: string): string => text.replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign);

/** A user's words as a paragraph of HTML, or "" if there are none. */
export const asParagraph = (text: string): string => text && `<p>${escapedText(text)}</p>`;

/** JSON that was shared in a chat comes in a code fence. */
export const unfenced = (text: string): string => /^\s*```(?:json)?([\s\S]*)```\s*$/i.exec(text)?.[1] ?? text;
