import { type Data, fingerprint, isData, LIMITS } from "../rules/index.ts";
import { ImportError } from "./error.ts";

/** What lies at a path, if anything does. */
export const at = (value: unknown, ...path: string[]): unknown =>
  path.reduce((outer, key) => (isData(outer) ? outer[key] : undefined), value);

/** The objects in a list or a map that may be absent. Anything else in its place means that the file is damaged. */
export function records(value: unknown, field: string): Data[] {
  if (value === undefined || value === null) return [];
  const values: unknown[] = typeof value === "object" ? Object.values(value) : [value];
  if (values.some((each) => each !== null && !isData(each))) throw new ImportError("damaged", { field });
  return values.filter(isData);
}

/** An id of Foundry's form that is always the same for the same data. */
export const idFrom = (...data: unknown[]): string =>
  [0, 1, 2]
    .map((salt) => fingerprint([salt, data]).padStart(6, "0").slice(-6))
    .join("")
    .slice(0, 16);

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const rawText = (value: unknown): string =>
  typeof value === "string" ? value : typeof value === "number" ? String(value) : "";

export const tidy = (text: string): string =>
  text.replaceAll(/[\s\p{Cc}\u200B]{2,}|[^\S ]|[\p{Cc}\u200B]/gu, " ").trim();

/** A field that holds no markup, as one line. */
export const textOf = (value: unknown): string => tidy(rawText(value));

const WHOLE = /^(?:\p{L}[\p{L} ]{0,20}(?:[ (]|(?=[+−])))?\(?([+−–-]?) ?(\d{1,2})(?:\.0+)?\)?(?: \(?\p{L}{3,20}\)?)?$/u;

/** A number as people type it: 3, "+3", "−1", "Good (+3)". Null if it is blank, or could mean something else. */
export function wholeOf(value: unknown): number | null {
  const [, sign, digits] = WHOLE.exec(textOf(value)) ?? [];
  return digits ? (sign && sign !== "+" ? 0 - Number(digits) : Number(digits)) : null;
}

export const countOf = (value: unknown, otherwise = 0): number => Math.max(0, wholeOf(value) ?? otherwise);

export const isTrue = (value: unknown): boolean => value === true || value === "true";

/** A name without case, accents or punctuation, for comparing. */
export const fold = (name: string): string =>
  name
    .slice(0, LIMITS.text)
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/\p{M}/gu, "")
    .replaceAll(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
