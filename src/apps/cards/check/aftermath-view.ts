import type { Check } from "../../../rules/index.ts";
import type { Viewer } from "../../shared/viewer.ts";

export function aftermathView(_viewer: Viewer, _check: Check): object | undefined {
  return undefined;
}
