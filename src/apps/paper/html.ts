import STYLES from "./paper.css?inline";
import { hasOwnTitle, type Paper, type PaperPart, type PaperSection, type Run } from "./paper.ts";

type Child = Node | string | false | undefined;

/** Strings become text nodes, so nothing here is ever read as markup. */
function element(tag: string, className: string, ...children: Child[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), className && { className });
  made.append(...children.filter((child) => child !== false && child !== undefined));
  if (/^(h\d|li|p)$/.test(tag)) made.dir = "auto";
  return made;
}

function nodeOf(run: Run): Child {
  if ("blank" in run) return element("span", "blank");
  if ("boxes" in run)
    return element(
      "span",
      "boxes",
      ...run.boxes.map(({ marked, value }) => element("span", "box", marked ? "✕" : String(value))),
    );
  return run.as ? element("span", run.as, run.text) : run.text;
}

function tableOf(grid: string[][]): HTMLElement {
  const rows = grid.map((cells, row) =>
    element("tr", "", ...cells.map((text, column) => element(row * column > 0 ? "td" : "th", "", text))),
  );
  return element("table", "", ...rows);
}

const noteOf = (note = ""): Child => note !== "" && element("p", "note", note);

const sectionOf = ({ heading, note, narrow, grid, lines }: PaperSection): HTMLElement =>
  element(
    "section",
    narrow ? "narrow" : "",
    heading !== "" && element("h3", "", heading),
    noteOf(note),
    grid && tableOf(grid),
    element("ul", "", ...lines.map((line) => element("li", "", ...line.map(nodeOf)))),
  );

function partOf({ title, note, img, sections }: PaperPart): HTMLElement {
  const portrait = !!img && Object.assign(document.createElement("img"), { src: img, alt: "" });
  const head = element("header", "", portrait, element("div", "", element("h2", "", title), noteOf(note)));
  return element("article", "", head, element("div", "sections", ...sections.map(sectionOf)));
}

const FRAME = "fourfold-paper";

/** Prints from a frame of its own, which none of Foundry's styles reach. The frame stays, as printing may outlast the call. */
export async function printPaper(paper: Paper): Promise<void> {
  document.getElementById(FRAME)?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    id: FRAME,
    title: paper.title,
    inert: true,
    srcdoc: "<!doctype html>",
  });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve, { once: true });
    document.body.append(frame);
  });
  const view = frame.contentWindow;
  if (!view) return;
  const page = view.document;
  page.title = paper.title;
  page.documentElement.lang = game.i18n.lang;
  page.head.append(element("style", "", STYLES));
  page.body.className = paper.layout;
  page.body.append(...(hasOwnTitle(paper) ? [element("h1", "", paper.title)] : []), ...paper.parts.map(partOf));
  // A picture or a font that cannot be had is no reason not to print.
  await Promise.allSettled([...Array.from(page.images, async (image) => image.decode()), ...loadFonts(page)]);
  view.print();
}

function loadFonts(page: Document): Promise<unknown>[] {
  return ["normal", "italic"].flatMap((style) =>
    ["latin-ext", "latin"].map(async (letters) => {
      const source = `url("systems/fourfold/assets/fonts/fraunces-${letters}-wght-${style}.woff2")`;
      const face = new FontFace("Fraunces", source, { style, weight: "100 900" });
      page.fonts.add(await face.load());
    }),
  );
}
