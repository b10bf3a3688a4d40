import path from "node:path";
import { fileURLToPath } from "node:url";

export const SYSTEM_ID = "fourfold";
export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = path.join(ROOT, "dist");
export const BUILT_SYSTEM = path.join(DIST, SYSTEM_ID);
