import * as v from "valibot";

const dragged = v.object({ uuid: v.string() });

export const dragData = (event: DragEvent): unknown =>
  foundry.applications.ux.TextEditor.implementation.getDragEventData(event);

/** The document that was dragged here, if any. */
export async function droppedDocument(event: DragEvent): Promise<unknown> {
  const data = dragData(event);
  return v.is(dragged, data) ? foundry.utils.fromUuid(data.uuid) : undefined;
}
