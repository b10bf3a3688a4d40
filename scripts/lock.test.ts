import path from "node:path";
import { expect, test } from "vitest";
import { lockFile } from "./lock.ts";
import { folderWith } from "./testing.ts";

test("a file is locked once, and a lock that no process holds is taken over", () => {
  const file = path.join(folderWith({ "world.json.lock": "not a process" }), "world.json");
  expect([lockFile(file), lockFile(file)]).toEqual([true, false]);
});
