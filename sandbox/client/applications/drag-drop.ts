import { type Data, invoke } from "../../common/data.ts";

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Data;
  callbacks?: Data;
}

export class DragDrop {
  dragSelector: string | null;
  dropSelector: string | null;
  permissions: Data;
  callbacks: Data;

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} }: DragDropConfig = {}) {
    this.dragSelector = dragSelector;
    this.dropSelector = dropSelector;
    this.permissions = permissions;
    this.callbacks = callbacks;
  }

  can(action: string, selector: string | null): boolean {
    return !this.permissions[action] || Boolean(invoke(this.permissions[action], undefined, selector));
  }

  callback(event: DragEvent, action: string): unknown {
    return invoke(this.callbacks[action], undefined, event);
  }

  /** Sets the elements' `on…` properties, so binding again does not stack listeners. */
  bind(html: HTMLElement): this {
    const all = (selector: string | null): HTMLElement[] =>
      selector ? [...html.querySelectorAll<HTMLElement>(selector)] : [];
    const mayDrag = this.can("dragstart", this.dragSelector);
    for (const element of all(this.dragSelector)) {
      const ondragstart = (event: DragEvent): void => {
        this.callback(event, "dragstart");
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
      Object.assign(element, { draggable: mayDrag, ondragstart: mayDrag ? ondragstart : null });
    }
    const mayDrop = this.can("drop", this.dropSelector);
    for (const element of !this.dropSelector || html.matches(this.dropSelector) ? [html] : all(this.dropSelector)) {
      for (const action of ["dragover", "dragenter", "dragleave", "drop"]) {
        const handler = (event: DragEvent): void => {
          event.preventDefault();
          this.callback(event, action);
        };
        Reflect.set(element, `on${action}`, mayDrop ? handler : null);
      }
    }
    return this;
  }
}

export function setDragData(event: Event, data: Data): void {
  if (event instanceof DragEvent) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}
