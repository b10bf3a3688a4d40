import { isData, same } from "../../rules/index.ts";

const rowKey = (row: unknown): unknown => (isData(row) ? row.key : undefined);

function mergeRows(base: unknown[], mine: unknown[], theirs: unknown[], clash: () => void): unknown[] {
  const twin = (rows: unknown[], row: unknown): unknown => rows.find((each) => rowKey(each) === rowKey(row));
  const removed = mine.filter((row) => twin(base, row) && !twin(theirs, row));
  if (removed.some((row) => !same(row, twin(base, row)))) {
    clash();
    return mine;
  }
  return [
    ...mine
      .filter((row) => !removed.includes(row))
      .map((row) => (twin(base, row) ? mergeEdits(twin(base, row), row, twin(theirs, row), clash) : row)),
    ...theirs.filter((row) => !twin(base, row) && !twin(mine, row)),
  ];
}

/** Brings two people's edits of `base` together. Where both changed one thing, `mine` wins and `clash` is called. */
export function mergeEdits(base: unknown, mine: unknown, theirs: unknown, clash: () => void): unknown {
  if (same(base, mine)) return structuredClone(theirs);
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) {
    if ([base, mine, theirs].flat().every(rowKey)) return mergeRows(base, mine, theirs, clash);
  } else if (isData(base) && isData(mine) && isData(theirs)) {
    return Object.fromEntries(
      Object.keys(mine).map((key) => [key, mergeEdits(base[key], mine[key], theirs[key], clash)]),
    );
  }
  clash();
  return mine;
}
