/** A Map that iterates over its values, as Foundry's does. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<[string, T]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  [Symbol.iterator](): MapIterator<T> {
    return this.#entries.values();
  }

  values(): MapIterator<T> {
    return this.#entries.values();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  entries(): MapIterator<[string, T]> {
    return this.#entries.entries();
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined)
      throw new Error(`The key "${key}" does not exist in the ${this.constructor.name}.`);
    return value;
  }

  getName(name: string, { strict = false } = {}): T | undefined {
    const value = this.find((entry) => Reflect.get(Object(entry), "name") === name);
    if (strict && value === undefined) throw new Error(`Nothing in the ${this.constructor.name} is named "${name}".`);
    return value;
  }

  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.values().find(test);
  }

  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T, index: number) => unknown): boolean {
    return this.values().some(test);
  }

  every(test: (value: T, index: number) => unknown): boolean {
    return this.values().every(test);
  }

  map<U>(transform: (value: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, value: T, index: number) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
