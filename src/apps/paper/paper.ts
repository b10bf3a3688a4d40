// What is printed or saved, as plain data. All its strings are text: `html.ts` and `markdown.ts` each escape them.

export type Run =
  | { text: string; as?: "aspect" | "label" | "strong" | "quiet" }
  | { boxes: { marked: boolean; value: string | number }[] }
  /** Room to write in. */
  | { blank: true };

export interface PaperSection {
  heading: string;
  note?: string;
  /** Whether it is short enough to share its row with another. */
  narrow?: boolean;
  /** A table whose first row and column are its headings. It comes before the lines. */
  grid?: string[][];
  lines: Run[][];
}

/** A character, a scene or a session. */
export interface PaperPart {
  title: string;
  note?: string;
  img?: string;
  sections: PaperSection[];
}

export interface Paper {
  /** Names the file. It heads the first page too, unless the only part has the same title. */
  title: string;
  layout: "people" | "cards" | "story";
  parts: PaperPart[];
}

export const hasOwnTitle = ({ title, parts }: Paper): boolean => parts.length !== 1 || parts[0]?.title !== title;

export const filledSections = (sections: PaperSection[]): PaperSection[] =>
  sections.filter(({ lines, grid }) => lines.length > 0 || grid);

/** A line's runs, without those that are absent or empty. */
export const runs = (...all: (Run | false | "" | undefined)[]): Run[] =>
  all.flatMap((run) => (run && !("text" in run && !run.text) ? run : []));
