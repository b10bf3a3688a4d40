import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import manual, { SOURCES } from "../../packs/manual/manual.ts";
import { ROOT } from "../paths.ts";
import { journalFrom } from "./journal.ts";

test("Markdown becomes pages whose links and pictures work in Foundry", () => {
  const [first, second] = journalFrom({
    "a.md":
      "# A\n\n[`deep`](b.md#the-point) [b](b.md) [code](../src/x.ts) [web](https://example.com) ![pic](images/p.png) `@Check[9]`",
    "b.md": "# B\n\n## One\n\n## Two\n\n### The point?\n\nText",
  });
  expect(second.pages.map(({ name }) => name)).toEqual(["B", "One", "Two"]);
  const entry = `Compendium.fourfold.manual.JournalEntry.${second._id}`;
  expect(first.pages[0].text.content).toBe(
    `<p>@UUID[${entry}.JournalEntryPage.${second.pages[2]._id}]{deep} @UUID[${entry}]{b} code <a href="https://example.com">web</a> ` +
      '<img src="systems/fourfold/docs/images/p.png" alt="pic"> <code><span>@</span>Check[9]</code></p>\n',
  );
});

test("the manual's pictures exist, and each link to a heading finds its page", () => {
  const html = manual.flatMap(({ pages }) => pages.map(({ text }) => text.content)).join("");
  const pictures = [...html.matchAll(/<img src="systems\/fourfold\/([^"]+)"/g)].map(([, file]) => file);
  expect(pictures.filter((file) => !fs.existsSync(path.join(ROOT, file)))).toEqual([]);
  const links = [
    ...Object.values(SOURCES)
      .join("")
      .matchAll(/\]\(([\w.]*)#[^)]+\)/g),
  ];
  expect(html.match(/\.JournalEntryPage\./g)).toHaveLength(links.filter(([, file]) => !file || file in SOURCES).length);
});
