import { isRecord, memoised } from "./data.ts";

// Saved worlds hold fingerprints, so the digest of a value must never change.

function mix(hash: number, next: number): number {
  const stirred = Math.imul(hash ^ next, 0x85ebca6b);
  return (Math.imul(stirred ^ (stirred >>> 15), 0xc2b2ae35) + 0x9e3779b9) | 0;
}

const [LIST, RECORD, TEXT, OTHER] = [1, 2, 3, 4];

function digestText(text: string, kind: number): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return mix(hash, kind);
}

const digestKey = memoised((key: string) => digestText(key, TEXT), 2000);
const [YES, NO] = [digestText("true", OTHER), digestText("false", OTHER)];

function digest(value: unknown): number {
  if (typeof value === "string") return digestText(value, TEXT);
  if (typeof value === "boolean") return value ? YES : NO;
  if (!isRecord(value)) return digestText(String(value), OTHER);
  let hash = 0;
  if (Array.isArray(value)) {
    for (const each of value) hash = mix(hash + 1, digest(each));
    return mix(hash, LIST);
  }
  // A sum does not depend on the order of the keys.
  for (const key in value) hash = (hash + mix(digestKey(key), mix(0, digest(value[key])))) | 0;
  return mix(hash, RECORD);
}

/** A short digest of plain data, for noticing that it has changed. */
export const fingerprint = (value: unknown): string => (digest(value) >>> 0).toString(36);

const padded = (print: string): string => print.padStart(7, "0");

/** A fingerprint that always has the same length, so that the size of a write does not vary with it. */
export const printOf = (value: unknown): string => padded(fingerprint(value));

/** Formats 1 and 2 stored their prints unpadded. */
export const hasPrint = (value: unknown, print: string): boolean => printOf(value) === padded(print);
