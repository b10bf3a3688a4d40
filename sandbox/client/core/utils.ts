import { type Data, isPlain, stringify } from "../../common/data.ts";
import { deprecated } from "./strictness.ts";

export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Could not load "${path}".`);
  return response.text();
}

/** Refuses version 13's `-=key` and `==key`. */
export function checkLegacyKeys(changes: Data): void {
  for (const [key, value] of Object.entries(changes)) {
    if (/(^|\.)(-=|==)/.test(key)) deprecated(`The key "${key}"`, "_del or _replace");
    if (isPlain(value)) checkLegacyKeys(value);
  }
}

export function isNewerVersion(version: string | number, other: string | number): boolean {
  if (typeof version === "number" && typeof other === "number") return version > other;
  const theirs = stringify(other).split(".");
  for (const [index, part] of stringify(version).split(".").entries()) {
    const against = theirs[index];
    if (against === undefined) return true;
    if (part === against) continue;
    return Number.isNaN(Number(part) - Number(against)) ? part > against : Number(part) > Number(against);
  }
  return false;
}

export function debounce<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

export const readTextFromFile = (file: File): Promise<string> => file.text();

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(value, min));

/** Runs tasks one at a time, in order. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => undefined);
    // A promise of its own, so that a failure which the caller ignores is still reported.
    return result.then((value) => value);
  }
}
