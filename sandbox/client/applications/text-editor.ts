import { asData, asText, type Data, invoke } from "../../common/data.ts";
import { h, icon } from "../core/html.ts";
import { fromUuid } from "../documents/uuid.ts";
import { runtime } from "../runtime.ts";

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<HTMLElement | null>;
  replaceParent?: boolean;
  onRender?: unknown;
}

/** Wraps the output of an enricher that has an id, and calls its `onRender` on entering the page. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    const { enrichers } = runtime.config.TextEditor;
    invoke(enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender, undefined, this);
  }
}

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]]+)](?:{([^}]+)})?/g,
  enricher: async ([, uuid, label]) => {
    const found = await fromUuid(uuid);
    const attributes = found
      ? { class: "content-link", href: "#", draggable: "true", "data-type": found.documentName }
      : { class: "content-link broken" };
    return h(
      "a",
      { ...attributes, "data-link": "", "data-uuid": uuid },
      icon(found ? "file-lines" : "link-slash"),
      label ?? found?.name ?? "Unknown",
    );
  },
};

async function applyEnricher(root: Node, { id, pattern, enricher, onRender }: Enricher, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) if (walker.currentNode instanceof Text) texts.push(walker.currentNode);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].toReversed()) {
      let element = await enricher(match, options);
      if (!element) continue;
      if (id && onRender) {
        const wrapper = document.createElement("enriched-content");
        wrapper.setAttribute("enricher", id);
        wrapper.append(element);
        element = wrapper;
      }
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(element);
    }
  }
}

export const TextEditor = {
  get implementation(): unknown {
    return this;
  },

  async enrichHTML(content: unknown, options: Data = {}): Promise<string> {
    const template = Object.assign(document.createElement("template"), { innerHTML: asText(content) });
    if (!options.secrets)
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    const custom = options.custom === false ? [] : runtime.config.TextEditor.enrichers;
    for (const enricher of [...(options.documents === false ? [] : [contentLinks]), ...custom])
      await applyEnricher(template.content, enricher, options);
    return template.innerHTML;
  },

  getDragEventData(event: Event): Data {
    try {
      return event instanceof DragEvent ? asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? "")) : {};
    } catch {
      return {};
    }
  },
};
