import type { Rules } from "../options/index.ts";

export const BANDS = ["close", "near", "far", "distant"] as const;
export type Band = (typeof BANDS)[number];

export const RANGES = [...BANDS, "beyond"] as const;
export type Range = (typeof RANGES)[number];

/** Slack for distances converted from a map's unit. */
const EPSILON = 1e-6;

export function rangeAt({ bands }: Rules, metres: number): Range {
  return BANDS.find((band) => metres <= bands.limits[band] + EPSILON) ?? "beyond";
}

export const landing = ({ bands }: Rules, band: Band): number => (band === "close" ? 0 : bands.landings[band]);

export const isPast = (range: Range | "", reach: Band | ""): boolean =>
  !!range && !!reach && RANGES.indexOf(range) > RANGES.indexOf(reach);
