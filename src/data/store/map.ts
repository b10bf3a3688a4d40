import type { Ref } from "../../rules/index.ts";

export function tokenDistance(_token: Ref, _other: Ref): number | undefined {
  return undefined;
}

export function tokenRegions(_token: Ref): Ref[] {
  return [];
}
