#!/usr/bin/env node
import { register } from "tsx/esm/api";

// A tsconfig.json in the user's own folder has nothing to do with this package.
register({ tsconfig: false });
await import("../scripts/cli.ts");
