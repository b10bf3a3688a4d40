/** Rows by key, in the order that they were added. A table is declared beside its row's interface, and `install.ts` fills it. */
export class Table<Row> {
  readonly #rows = new Map<string, Row>();

  add(key: string, row: Row): void {
    if (this.#rows.has(key)) throw new Error(`There is already a row for ${key}.`);
    this.#rows.set(key, row);
  }

  addAll(rows: Record<string, Row>): void {
    for (const [key, row] of Object.entries(rows)) this.add(key, row);
  }

  get(key: string): Row | undefined {
    return this.#rows.get(key);
  }

  /** For a key that validation has already vouched for. */
  need(key: string): Row {
    const row = this.get(key);
    if (row === undefined) throw new Error(`There is no row for ${key}.`);
    return row;
  }

  rows(): Row[] {
    return [...this.#rows.values()];
  }

  keys(): string[] {
    return [...this.#rows.keys()];
  }
}
