import fs from "node:fs";
import path from "node:path";
import { messageOf, UserError } from "./errors.ts";

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function readJson(file: string): JsonObject {
  try {
    const value: unknown = JSON.parse(fs.readFileSync(file, "utf8"));
    if (isObject(value)) return value;
    throw new Error("it does not hold a JSON object");
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

export function writeJson(file: string, value: unknown, indent = 2): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `${JSON.stringify(value, null, indent)}\n`);
}
