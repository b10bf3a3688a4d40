import { isActor, isItem, refOf, Snapshot } from "../../data/store.ts";
import { confirmed, say } from "../../data/words.ts";
import { submit } from "../../documents/submit.ts";
import { grantedItems, nextSort, rowFor } from "../../rules/index.ts";
import { showSheet } from "../input/controls.ts";

const ITEM_TYPES = ["aspect", "trait", "track", "stunt", "extra"] as const;

interface Sheet {
  document: object;
  isEditable: boolean;
}

/** The actor whose sheet this is, or who holds the item whose sheet this is. */
function holderOf({ document }: Sheet): Actor.Implementation | undefined {
  const actor: unknown = isItem(document) ? document.parent : document;
  return isActor(actor) ? actor : undefined;
}

const itemAt = (sheet: Sheet, target: HTMLElement): Item.Implementation | undefined =>
  holderOf(sheet)?.items.find((item) => refOf(item) === target.dataset.ref);

/** On an extra's sheet, the new item is one that the extra grants. */
async function addItem(this: Sheet, _: PointerEvent, target: HTMLElement): Promise<void> {
  const type = ITEM_TYPES.find((each) => each === target.dataset.type);
  const parent = holderOf(this);
  if (!type || !parent || !this.isEditable) return;
  const grantedBy = (isItem(this.document) && this.document.id) || "";
  const sort = nextSort(new Snapshot(parent), refOf(parent));
  const data = {
    type,
    name: say(`Sheet.new.${type}`),
    sort,
    system: {
      grantedBy,
      ...(target.dataset.list && { list: target.dataset.list }),
      ...(type === "stunt" && { rows: [rowFor("bonus")] }),
    },
  };
  const item = await Item.implementation.create(data, { parent });
  if (type !== "trait" || grantedBy) showSheet(item);
}

function editItem(this: Sheet, _: PointerEvent, target: HTMLElement): void {
  showSheet(itemAt(this, target));
}

async function deleteItem(this: Sheet, _: PointerEvent, target: HTMLElement): Promise<void> {
  const item = itemAt(this, target);
  if (!item || !this.isEditable) return;
  const grants = grantedItems(new Snapshot(), { ref: refOf(item) }).length > 0;
  const question = say(grants ? "Sheet.deleteGranted" : "Sheet.deleteConfirm", { name: item.name });
  if (await confirmed(say("Sheet.deleteTitle"), question)) await submit({ type: "item.remove", item: refOf(item) });
}

/** The buttons on a list of an actor's items. */
export const itemActions = { addItem, editItem, deleteItem };
