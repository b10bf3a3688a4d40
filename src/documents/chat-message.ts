import { cardEntity } from "../data/store.ts";
import type { Card } from "../rules/index.ts";

type Presenter = (message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>;

let presenter: Presenter | undefined;

/** Says who draws cards. Documents know nothing of the apps that show them. */
export function presentCardsWith(present: Presenter): void {
  presenter = present;
}

export class FourfoldMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** A copy of this message's card as plain data, or undefined for ordinary chat. */
  get card(): Card | undefined {
    return structuredClone(cardEntity(this));
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content && cardEntity(this)) await presenter?.(this, content);
    return html;
  }
}
