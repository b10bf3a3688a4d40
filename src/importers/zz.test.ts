import fs from "node:fs";
import { test } from "vitest";
import { imported, read } from "./testing.ts";
test("m", () => {
  let out = [];
  for (const f of fs.readdirSync("/tmp/langs-fari")) {
    if (f.includes("General")) continue;
    const data = { ...JSON.parse(fs.readFileSync("/tmp/langs-fari/" + f, "utf8")), fariType: "character", name: "X" };
    const c = read(data);
    const p = /Accel/.test(f) ? "accelerated" : /Cond/.test(f) ? "condensed" : "core";
    const r = imported(data, p);
    const own = r
      .all("trait")
      .filter((t) => !t.key)
      .map((t) => t.name);
    out.push(
      `${f} ${c.skills.length - own.length}/${c.skills.length} ${own.slice(0, 3)} | ${r.all("track").map((t) => t.key || "?" + t.name)}`,
    );
  }
  fs.writeFileSync("/tmp/langs-m.txt", out.join("\n"));
});
