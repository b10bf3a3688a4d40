import { asNumber, asText, type Data } from "../../common/data.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { closest } from "../core/html.ts";
import { Actor, Item } from "../documents/actor.ts";
import type { ClientDocument } from "../documents/document.ts";
import type { TokenDocument } from "../documents/token.ts";
import { fromUuid } from "../documents/uuid.ts";
import { game } from "../runtime.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DragDrop, setDragData } from "./drag-drop.ts";
import type { RenderOptions } from "./options.ts";
import { TextEditor } from "./text-editor.ts";

class DroppableSheet extends DocumentSheetV2 {
  #dragDrop: DragDrop | undefined;

  get _dragDrop(): DragDrop {
    return (this.#dragDrop ??= new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }));
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (this.element) this._dragDrop.bind(this.element);
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  async _onDragStart(_event: DragEvent): Promise<void> {}

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return null;
    const dropped = await fromUuid(data.uuid);
    return dropped && this._onDropDocument(event, dropped);
  }

  async _onDropDocument(_event: DragEvent, _dropped: ClientDocument): Promise<unknown> {
    return null;
  }
}

export class ActorSheetV2 extends DroppableSheet {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    if (this.document instanceof Actor) return this.document;
    throw new Error("An actor sheet needs an Actor.");
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override get title(): string {
    return this.token ? `[Token] ${super.title}` : super.title;
  }

  override async _onDragStart(event: DragEvent): Promise<void> {
    const item = event.currentTarget instanceof HTMLElement && this.actor.items.get(event.currentTarget.dataset.itemId);
    if (item && !closest(event, "[data-link]")) setDragData(event, item.toDragData());
  }

  override async _onDropDocument(event: DragEvent, dropped: ClientDocument): Promise<unknown> {
    if (dropped instanceof Item) return this._onDropItem(event, dropped);
    return dropped instanceof Actor ? this._onDropActor(event, dropped) : null;
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    const { actor } = this;
    if (!actor.isOwner) return null;
    if (item.parent === actor) return (await this._onSortItem(event, item))?.length ? item : null;
    const data = item.inCompendium
      ? game.items.fromCompendium(item, { keepId: true, clearFolder: true })
      : item.toObject();
    return (
      (await actor.createEmbeddedDocuments("Item", [data], { keepId: !actor.items.has(asText(item.id)) }))[0] ?? null
    );
  }

  _onSortItem(event: DragEvent, item: Item): Promise<ClientDocument[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!target || target === item) return undefined;
    const listed = [...(row?.parentElement?.children ?? [])].flatMap(
      (other) => this.actor.items.get(other.getAttribute("data-item-id")) ?? [],
    );
    const order = listed.toSorted((a, b) => asNumber(a._source.sort) - asNumber(b._source.sort));
    const moved = order.filter((other) => other !== item).toSpliced(order.indexOf(target), 0, item);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      moved.map(({ id }, index) => ({ _id: id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY })),
    );
  }
}

export class ItemSheetV2 extends DroppableSheet {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): ClientDocument {
    return this.document;
  }

  get actor(): ClientDocument | null {
    return this.document.parent;
  }
}
