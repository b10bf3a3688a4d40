import { hasOwnTitle, type Paper, type Run } from "./paper.ts";

/** Makes text mean only itself, in CommonMark and GitHub's dialect: no markup, link, entity or new block. */
const literal = (text: string): string =>
  text
    .replaceAll(/\s+/g, " ")
    .replaceAll(/[\\`*_[\]<>&|~#$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replace(/^( ?)([-+=])(?![\d])/, "$1\\$2")
    .replace(/^( ?\d+)([.)])/, "$1\\$2");

const MARKS = { aspect: "*", strong: "**", label: "", quiet: "" };

/** Emphasis that starts or ends with punctuation holds only between spaces or other punctuation, so it is then left out. */
function emphasis(text: string, mark: string, [before, after]: string[]): string {
  const holds = (edge: string, beside = " "): boolean => /[\p{L}\p{N}]/u.test(edge) || /[\s.,;:!?]/.test(beside);
  const inner = literal(text.trim());
  return inner && holds(inner.charAt(0), before) && holds(inner.slice(-1), after) ? mark + inner + mark : inner;
}

function markdownOf(run: Run, index: number, line: Run[]): string {
  if ("blank" in run) return "…";
  if ("boxes" in run) return run.boxes.map(({ marked, value }) => `${marked ? "☒" : "☐"}${value}`).join(" ");
  const [before, after] = [line[index - 1], line[index + 1]].map((other) =>
    other && "text" in other ? other.text : " ",
  );
  if (run.as === "quiet") return ` (${literal(run.text)})`;
  if (run.as === "label") return `${literal(run.text)}: `;
  return run.as
    ? emphasis(run.text, MARKS[run.as], [
        before?.slice(-1) ?? " ",
        isAside(line[index + 1]) ? " " : (after?.charAt(0) ?? " "),
      ])
    : literal(run.text);
}

const isAside = (run: Run | undefined): boolean => !!run && "as" in run && run.as === "quiet";

function gridOf([head = [], ...rows]: string[][]): string {
  const row = (cells: string[]): string => `| ${cells.map(literal).join(" | ")} |`;
  return [row(head), `|${" --- |".repeat(head.length)}`, ...rows.map(row)].join("\n");
}

export function toMarkdown(paper: Paper): string {
  const top = hasOwnTitle(paper) ? "#" : "";
  const blocks = paper.parts.flatMap(({ title, note = "", sections }) => [
    `${top}# ${literal(title)}`,
    literal(note),
    ...sections.flatMap((section) => [
      section.heading && `${top}## ${literal(section.heading)}`,
      literal(section.note ?? ""),
      section.grid ? gridOf(section.grid) : "",
      section.lines.map((line) => `- ${line.map(markdownOf).join("").trim()}`).join("\n"),
    ]),
  ]);
  return `${[top && `# ${literal(paper.title)}`, ...blocks].filter(Boolean).join("\n\n")}\n`;
}
