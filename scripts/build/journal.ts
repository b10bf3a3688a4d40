import { Marked, marked, type Token } from "marked";
import { packId } from "../pack-id.ts";
import { SYSTEM_ID } from "../paths.ts";

interface Page {
  _id: string;
  name: string;
  anchors: string[];
  tokens: Token[];
}

const plain = (heading: string): string => heading.replaceAll(/[`*]/g, "");

/** A heading's anchor, as GitHub makes it. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

/** A page for the title and for each second-level heading. */
function pagesOf(file: string, markdown: string): Page[] {
  const pages: Page[] = [];
  for (const token of marked.lexer(markdown)) {
    const title = token.type === "heading" ? String(token.text) : undefined;
    if (title !== undefined && "depth" in token && token.depth <= 2) {
      pages.push({ _id: packId(`manual/${file}/${title}`), name: plain(title), anchors: [], tokens: [] });
    } else pages.at(-1)?.tokens.push(token);
    if (title !== undefined) pages.at(-1)?.anchors.push(anchorOf(title));
  }
  return pages;
}

/** Foundry would turn an example of a link or an inline roll into the real thing, unless its text is in two nodes. */
const defuse = (html: string): string =>
  html.replaceAll(/<code[^>]*>.*?<\/code>/gs, (code) => code.replaceAll(/@(?=\w+\[)|\[(?=\[)/g, "<span>$&</span>"));

/**
 * Entries for the pack `manual`, one for each Markdown file of `docs/`. Links among them lead to the right page.
 * A link to any other file of the project becomes plain text. `ids` fixes the ids of those that the system opens.
 */
export function journalFrom(files: Record<string, string>, ids: Record<string, string> = {}) {
  const entries = Object.entries(files).map(([file, markdown]) => ({
    file,
    _id: ids[file] ?? packId(`manual/${file}`),
    pages: pagesOf(file, markdown),
  }));

  function uuidOf(href: string, from: string): string | undefined {
    const [file, anchor = ""] = href.split("#");
    const entry = entries.find((each) => each.file === (file || from));
    const page = entry?.pages.find(({ anchors }) => anchors.includes(anchor));
    return (
      entry && `Compendium.${SYSTEM_ID}.manual.JournalEntry.${entry._id}${page ? `.JournalEntryPage.${page._id}` : ""}`
    );
  }

  function render(tokens: Token[], file: string): string {
    const renderer = new Marked({
      renderer: {
        link({ href, tokens: inner }) {
          if (URL.canParse(href)) return false;
          const [uuid, label] = [uuidOf(href, file), this.parser.parseInline(inner)];
          return uuid ? `@UUID[${uuid}]{${label.replaceAll(/<[^>]+>/g, "")}}` : label;
        },
      },
    });
    return defuse(renderer.parser(tokens)).replaceAll(
      '<img src="images/',
      `<img src="systems/${SYSTEM_ID}/docs/images/`,
    );
  }

  return entries.map(({ file, _id, pages }, place) => ({
    _id,
    name: pages[0]?.name ?? file,
    sort: (place + 1) * 100_000,
    pages: pages.map(({ _id: id, name, tokens }, index) => ({
      _id: id,
      name,
      type: "text",
      sort: (index + 1) * 100_000,
      text: { format: 1, content: render(tokens, file) },
    })),
  }));
}
