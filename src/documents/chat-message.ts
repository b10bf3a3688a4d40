import { cardEntity } from "../data/store.ts";
import { toUser } from "../data/store/snapshot.ts";
import { type Card, seesCard } from "../rules/index.ts";
import { submit } from "./submit.ts";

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

  /** An open card first gives back what was staked on it. It stays if that cannot be done, or the GM keeps its hit. */
  protected override async _preDelete(
    options: ChatMessage.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    const card = cardEntity(this);
    if (!card?.open || "fourfold" in options || !seesCard(toUser(user), card)) return;
    return (await submit({ type: "card.abandon", card: card.ref })).ok;
  }

  /** Foundry hides a blind message from its author only if it holds rolls, and a card holds none. */
  override get isContentVisible(): boolean {
    if (!this.blind || this.whisper.length === 0 || !cardEntity(this)) return super.isContentVisible;
    return this.whisper.includes(game.user.id);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content && cardEntity(this)) await presenter?.(this, content);
    return html;
  }
}
