import * as v from "valibot";

const shape = v.object({
  /** The version of everything in the world, or 0 until a GM has first opened it. */
  version: v.number(),
  /** The newest version that anything may be in. It is ahead of `version` while a migration is unfinished. */
  begun: v.number(),
  /** The tab that is migrating. */
  tab: v.string(),
  /** World compendia that were locked at the last migration, and still hold older data. */
  behind: v.array(v.string()),
});

/** What the world records of its own stored format. */
export type Format = v.InferOutput<typeof shape>;

/** A record that cannot be read was written by a later release, for all we know. */
export function parseFormat(text: string): Format {
  const blank = { version: 0, begun: 0, tab: "", behind: [] };
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), text);
  return parsed.success ? parsed.output : { ...blank, begun: text ? Infinity : 0 };
}

export function formatStatus({ version, begun }: Format, latest: number): "current" | "older" | "newer" {
  if (Math.max(version, begun) > latest) return "newer";
  return version === 0 || version === latest ? "current" : "older";
}
