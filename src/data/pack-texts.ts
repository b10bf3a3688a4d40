import { fingerprint } from "../rules/index.ts";

// The packs are built in English. Each language has their texts under a digest of the English, one paragraph at a time.
// A language's file has only the names that a pack lists. The rest come with their document, in `flags.fourfold.texts`.

const TEXT_FIELDS = new Set(["name", "description", "notes", "gmNotes", "content", "when", "text", "pronouns"]);

const BLOCK = /(?<=<(?:p|li|h\d)>)(?:(?!<\/?(?:p|li|h\d|ul|ol)>)[\s\S])+/g;

export const PACK_TEXT = "FOURFOLD.Text.";

export const digestOf = (english: string): string => fingerprint(english);

export const packTextKey = (english: string): string => PACK_TEXT + digestOf(english);

type Rewrite = (english: string) => string | undefined;

function rewriteText(text: string, rewrite: Rewrite): string {
  const one = (part: string): string => (/\p{L}/u.test(part) && rewrite(part.replaceAll(/\s+/g, " ").trim())) || part;
  return text.startsWith("<") ? text.replaceAll(BLOCK, one) : one(text);
}

/** Changes, in place, every text that a user reads in a pack document's data. */
export function rewriteTexts<Source>(source: Source, rewrite: Rewrite): Source {
  if (typeof source !== "object" || source === null) return source;
  for (const [field, value] of Object.entries(source)) {
    if (typeof value !== "string") rewriteTexts(value, rewrite);
    else if (TEXT_FIELDS.has(field)) Reflect.set(source, field, rewriteText(value, rewrite));
    // What an extra grants is stored as JSON.
    else if (field === "data")
      Reflect.set(source, field, JSON.stringify(rewriteTexts<unknown>(JSON.parse(value), rewrite)));
  }
  return source;
}
