import { isTag } from "../base/elements.ts";

const MARK = "data-piece";

const isStandIn = (node: Node): node is Element => isTag(node) && node.localName === "br" && node.hasAttribute(MARK);
const idOf = (standIn: Element): string => standIn.getAttribute(MARK) ?? "";

/**
 * What one application's templates wrap in `{{#ffPiece}}`: a single element that a redraw seldom changes. Its markup is
 * held back, with a stand-in in its place, and is parsed only if it is not what is already on screen.
 */
export class Pieces {
  #count = 0;
  #before = new Map<string, string>();
  #ids = new Map<string, string>();
  #markup = new Map<string, string>();
  /** The piece that each element shows. The same markup has the same id from one redraw to the next. */
  readonly #shown = new WeakMap<Element, string>();

  /** Call before each drawing. */
  begin(): this {
    [this.#before, this.#ids, this.#markup] = [this.#ids, new Map(), new Map()];
    return this;
  }

  hold(markup: string): string {
    const id = this.#ids.get(markup) ?? this.#before.get(markup) ?? String(this.#count++);
    this.#ids.set(markup, id);
    this.#markup.set(id, markup);
    return `<br ${MARK}="${id}">`;
  }

  /** The nodes that `from` should hold. Each stand-in gives way to the child of `from` that shows its piece, or a new one. */
  resolve(from: Element, nodes: ChildNode[]): ChildNode[] {
    if (!nodes.some(isStandIn)) return nodes;
    const shown = Map.groupBy(from.children, (child) => this.#shown.get(child));
    const kept = nodes.map((node) => (isStandIn(node) ? shown.get(idOf(node))?.shift() : node));
    const built = this.#build(nodes.filter((_, index) => !kept[index]).filter(isStandIn));
    return kept.flatMap((node) => node ?? built.shift() ?? []);
  }

  /** Notes that `from` has been made like `to`. */
  became(from: Element, to: Element): void {
    const id = this.#shown.get(to);
    if (id === undefined) this.#shown.delete(from);
    else this.#shown.set(from, id);
  }

  /** Builds every piece in an element that is new to the page. */
  fill(root: Element): void {
    const standIns = [...root.querySelectorAll(`[${MARK}]`)];
    for (const [index, piece] of this.#build(standIns).entries()) {
      this.fill(piece);
      standIns[index]?.replaceWith(piece);
    }
  }

  #build(standIns: Element[]): Element[] {
    if (standIns.length === 0) return [];
    const ids = standIns.map(idOf);
    const innerHTML = ids.map((id) => this.#markup.get(id)).join("");
    const pieces = [...Object.assign(document.createElement("template"), { innerHTML }).content.children];
    if (pieces.length !== ids.length) throw new Error("A piece must be exactly one element.");
    for (const [index, piece] of pieces.entries()) this.#shown.set(piece, ids[index] ?? "");
    return pieces;
  }
}
