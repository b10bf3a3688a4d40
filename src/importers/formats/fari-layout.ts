import { type Data, isData } from "../../rules/index.ts";
import { at, listOf, records } from "../values.ts";

export interface Section {
  label: unknown;
  blocks: Data[];
}

/** Version 3 lists a page's sections, 4 has a left and a right list, and later ones have rows of columns. */
function sectionsOn(page: Data): Data[] {
  const { sections } = page;
  const lists = isData(sections) ? [sections.left, sections.right] : [sections];
  const columns = records(page.rows, "rows").flatMap((row) => records(row.columns, "columns"));
  return [...lists, ...columns.map((column) => column.sections)].flatMap((list) => records(list, "sections"));
}

/** Versions 1 and 2 have fixed lists. They are given the headings that later sheets use. */
function fixedSections(sheet: Data): Section[] {
  const section = (label: string, field: string, type: string, read = (value: unknown) => value): Section => ({
    label,
    blocks: records(sheet[field], field).map(({ name, value }) => ({ type, label: name, value: read(value) })),
  });
  const boxes = (value: unknown): unknown =>
    listOf(value).map((box, index) => (isData(box) ? box : { label: index + 1, checked: box }));
  const meta = { isMainPointCounter: true, max: sheet.refresh };
  return [
    section("Aspects", "aspects", "Text"),
    section("Skills", "skills", "Skill"),
    section("Stunts", "stunts", "Text"),
    section("Stress", "stressTracks", "SlotTracker", boxes),
    section("Consequences", "consequences", "Text"),
    {
      label: "",
      blocks: [
        { type: "PointCounter", label: "Fate points", value: sheet.fatePoints, meta },
        { type: "Text", label: "Notes", value: sheet.notes },
      ],
    },
  ];
}

export const isFariSheet = (sheet: Data): boolean =>
  sheet.fariType === "character" ||
  listOf(sheet.pages).some((page) => at(page, "sections") ?? at(page, "rows")) ||
  (Array.isArray(sheet.aspects) && Array.isArray(sheet.stressTracks));

export function sectionsOf(sheet: Data): Section[] {
  if (!sheet.pages && Array.isArray(sheet.aspects)) return fixedSections(sheet);
  return records(sheet.pages ?? false, "pages")
    .flatMap(sectionsOn)
    .map(({ label, blocks }) => ({ label, blocks: records(blocks, "blocks") }));
}
