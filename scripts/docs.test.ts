import fs from "node:fs";
import path from "node:path";
import { marked } from "marked";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { SOURCES } from "../packs/manual/manual.ts";
import { STRINGS } from "../src/rules/testing.ts";
import { anchorOf } from "./build/journal.ts";
import { ROOT } from "./paths.ts";

const PAGES = globSync(["*.md", "docs/*.md"], { cwd: ROOT });
const read = (file: string) => fs.readFileSync(path.join(ROOT, file), "utf8");

function tokensOf(page: string, ...types: string[]) {
  const found = [];
  void marked.walkTokens(marked.lexer(read(page)), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** Where a page's links and pictures lead within the project. */
const targetsOf = (page: string) =>
  tokensOf(page, "link", "image")
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [file, anchor] = href.split("#");
      return { href, anchor, file: file ? path.posix.join(path.posix.dirname(page), file) : page };
    });

test.each(PAGES)("each link of %s leads to a file, and to a heading if it names one", (page) => {
  const broken = targetsOf(page).filter(
    ({ file, anchor }) =>
      !fs.existsSync(path.join(ROOT, file)) ||
      (anchor && !tokensOf(file, "heading").some(({ text }) => anchorOf(text) === anchor)),
  );
  expect(broken.map(({ href }) => href)).toEqual([]);
});

test("the README leads to every page of the manual", () => {
  const linked = new Set(targetsOf("README.md").map(({ file }) => file));
  expect(PAGES.filter((page) => page.startsWith("docs/") && !linked.has(page))).toEqual([]);
});

test("the pictures that are shown, kept and taken are the same", () => {
  const kept = globSync("docs/images/*", { cwd: ROOT }).toSorted();
  const shown = PAGES.flatMap(targetsOf).flatMap(({ file }) => (file.startsWith("docs/images/") ? file : []));
  const taken = [...read("scripts/screenshots.ts").matchAll(/await shoot\(.*"([\w-]+)"\);/g)];
  expect(new Set(shown)).toEqual(new Set(kept));
  expect(taken.map(([, name]) => `docs/images/${name}.png`).toSorted()).toEqual(kept);
});

/** A string as a control shows it. A page writes “…” for a name that is filled in. */
const LABELS = new Set([...STRINGS.values()].flatMap((text) => [text, text.replace(/ {\w+}.*/, "…")]));

test.each(Object.keys(SOURCES))("every bold word of %s is on the screen", (file) => {
  const bold = tokensOf(`docs/${file}`, "strong").map(({ text }) => text.replaceAll(/\s+/g, " "));
  expect(bold.filter((text) => !LABELS.has(text))).toEqual([]);
});
