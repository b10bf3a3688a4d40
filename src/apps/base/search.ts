import { plainName } from "../../rules/index.ts";

/** Tells whether a text holds every word of a search, whatever its case, accents and punctuation. */
export function searchFor(search: string): (text: string) => boolean {
  const words = search.split(/\s+/).map(plainName).filter(Boolean);
  return (text) => {
    const plain = words.length > 0 ? plainName(text) : "";
    return words.every((word) => plain.includes(word));
  };
}
