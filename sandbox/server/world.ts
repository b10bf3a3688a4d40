import { asText, type Data, toError } from "../common/data.ts";
import { WORLD_COLLECTIONS, WORLD_DOCUMENTS, type WorldDocumentName } from "../common/hierarchy.ts";
import type { Manifest } from "../common/manifest.ts";
import type { Operation, WorldSnapshot } from "../common/protocol.ts";
import { emptyWorld } from "./starting-worlds.ts";
import { Transaction } from "./transaction.ts";

/** The world's documents, in memory. Stored documents are never mutated, so a write copies only what it touches. */
export class World {
  readonly #documents = new Map<WorldDocumentName, Map<string, Data>>();
  readonly #manifest: Manifest;
  /** How many writes have been applied. */
  sequence = 0;
  onChange = (): void => {};

  constructor(snapshot: WorldSnapshot, manifest: Manifest) {
    this.#manifest = manifest;
    this.replace(snapshot);
  }

  replace(snapshot: WorldSnapshot): void {
    for (const name of WORLD_DOCUMENTS) {
      const sources = structuredClone(snapshot[WORLD_COLLECTIONS[name]]);
      this.#documents.set(name, new Map(sources.map((source) => [asText(source._id), source])));
    }
    this.onChange();
  }

  find(name: WorldDocumentName, id: string): Data | undefined {
    return this.#documents.get(name)?.get(id);
  }

  #begin(userId: string): Transaction {
    const user = this.find("User", userId);
    if (!user) throw new Error(`User "${userId}" does not exist!`);
    const settings = (): Iterable<Data> => this.#documents.get("Setting")?.values() ?? [];
    return new Transaction(user, this.#manifest, (name, id) => this.find(name, id), settings);
  }

  /** Stores nothing. Returns the operations that would pass, as a client would apply them, and why the others fail. */
  dryRun(userId: string, operations: Operation[]): { passed: Operation[]; reasons: string[] } {
    const transaction = this.#begin(userId);
    const reasons: string[] = [];
    const passed = operations.flatMap((operation) => {
      try {
        return [transaction.apply(operation)];
      } catch (error) {
        reasons.push(toError(error).message);
        return [];
      }
    });
    return { passed, reasons };
  }

  /** Applies every operation or, by throwing, none. Returns them as the clients are to apply them. */
  write(userId: string, operations: Operation[]): Operation[] {
    const transaction = this.#begin(userId);
    const applied = operations.map((operation) => transaction.apply(operation));
    for (const { name, id, source } of transaction.staged.values()) {
      if (source) this.#documents.get(name)?.set(id, source);
      else this.#documents.get(name)?.delete(id);
    }
    this.sequence += 1;
    this.onChange();
    return applied;
  }

  snapshot(): WorldSnapshot {
    const snapshot = emptyWorld();
    for (const [name, sources] of this.#documents) snapshot[WORLD_COLLECTIONS[name]] = [...sources.values()];
    return structuredClone(snapshot);
  }
}
