import { asData, asText, type Data, toError } from "../../common/data.ts";
import { Hooks } from "../core/hooks.ts";
import { Collection } from "../data/collection.ts";
import { getDocumentClass, runtime } from "../runtime.ts";
import type { ClientDocument } from "./document.ts";

export class DocumentCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  readonly documentName: string;
  readonly invalidDocumentIds = new Set<string>();
  readonly $invalid = new Map<string, Data>();
  readonly $parent: ClientDocument | null;

  constructor(documentName: string, parent: ClientDocument | null = null) {
    super();
    this.documentName = documentName;
    this.$parent = parent;
  }

  get documentClass(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  #build(source: Data, strict: boolean): T {
    // The class comes from CONFIG, by name, so no type ties it to T.
    const Class: Function = this.documentClass;
    return Reflect.construct(Class, [source, { parent: this.$parent, strict }]);
  }

  /** Adds a stored document. One that fails validation is set aside, out of view. */
  $load(source: Data): T | undefined {
    const id = asText(source._id);
    this.$forget(id);
    try {
      const document = this.#build(source, true);
      this.set(id, document);
      return document;
    } catch (error) {
      // A document that is only being made has no stored data to protect.
      if (this.$parent?.$strict && runtime.documentsReady) throw error;
      this.invalidDocumentIds.add(id);
      this.$invalid.set(id, source);
      Hooks.onError("DocumentCollection", toError(error), {
        msg: `Failed to initialize ${this.documentName} [${id}].`,
        log: "error",
      });
      return undefined;
    }
  }

  $forget(id: string): void {
    this.invalidDocumentIds.delete(id);
    this.$invalid.delete(id);
    this.delete(id);
  }

  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const source = this.$invalid.get(id);
    if (!source && strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return source && this.#build(source, false);
  }

  override get(id: string | null | undefined, { strict = false, invalid = false } = {}): T | undefined {
    return invalid && id && this.$invalid.has(id) ? this.getInvalid(id) : super.get(id, { strict });
  }
}

export class EmbeddedCollection<T extends ClientDocument = ClientDocument> extends DocumentCollection<T> {
  /** Brings the documents in line with the parent's source, and leaves that source sharing theirs. */
  $sync(sources: unknown[]): void {
    const known = new Map(this.entries());
    const invalid = new Map(this.$invalid);
    this.clear();
    this.$invalid.clear();
    this.invalidDocumentIds.clear();
    for (const [index, entry] of sources.entries()) {
      const source = asData(entry);
      const id = asText(source._id);
      const document = known.get(id);
      if (invalid.get(id) === source) {
        this.invalidDocumentIds.add(id);
        this.$invalid.set(id, source);
      } else if (document) {
        if (document._source !== source) document._source = document._initializeSource(source);
        sources[index] = document._source;
        this.set(id, document);
        document._initialize();
      } else sources[index] = this.$load(source)?._source ?? source;
    }
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}
