import { Parser } from "htmlparser2";
import { marked } from "marked";
import { expect, test } from "vitest";
import { toMarkdown } from "./markdown.ts";

const paperOf = (text) => ({
  title: text,
  layout: "people",
  parts: [
    {
      title: text,
      note: text,
      sections: [
        {
          heading: text,
          grid: [[text], [text]],
          lines: [[{ text }], [{ text: "a " }, { text, as: "aspect" }, { text: "." }]],
        },
      ],
    },
  ],
});

function rendered(markdown) {
  const [tags, texts] = [[], [""]];
  new Parser({
    onopentag: (tag) => tags.push(tag) && tag !== "em" && texts.push(""),
    ontext: (text) => texts.push(texts.pop() + text),
  }).end(marked.parse(markdown));
  return { tags, texts: texts.map((text) => text.trim()).filter(Boolean) };
}

test("a character is written as headings and lists", () => {
  const lines = [
    [
      { text: "Trouble", as: "label" },
      { text: "Owes Money", as: "aspect" },
      { text: "hidden", as: "quiet" },
    ],
    [
      { text: "Stress", as: "label" },
      {
        boxes: [
          { marked: true, value: 1 },
          { marked: false, value: 2 },
        ],
      },
    ],
  ];
  expect(
    toMarkdown({
      title: "Wren",
      layout: "people",
      parts: [{ title: "Wren", sections: [{ heading: "Aspects", lines }] }],
    }),
  ).toBe("# Wren\n\n## Aspects\n\n- Trouble: *Owes Money* (hidden)\n- Stress: ☒1 ☐2\n");
});

test("whatever a user types stays text", () => {
  const pieces = [
    ..."\\`*_[]()<>&|~#!-+=.:$@\n 1a".split(""),
    "<b>",
    "&amp;",
    "](x)",
    "http://a.bc",
    "www.a.bc",
    "a@b.cd",
    "---",
    "1. ",
    "    ",
  ];
  const { tags } = rendered(toMarkdown(paperOf("plain")));
  let state = 7;
  const pick = () => pieces[(state = (state * 48_271) % 2_147_483_647) % pieces.length];
  for (let run = 0; run < 600; run++) {
    const text = Array.from({ length: 1 + (run % 5) }, pick).join("");
    const flat = text.replaceAll(/\s+/g, " ").trim();
    if (flat)
      expect(rendered(toMarkdown(paperOf(text))), JSON.stringify(text)).toEqual({
        tags,
        texts: [flat, flat, flat, flat, flat, flat, `a ${flat}.`],
      });
  }
});
