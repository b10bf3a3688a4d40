import { refOf } from "../../data/store/entity.ts";
import { findCard } from "../../rules/index.ts";
import { currentViewer } from "../state/viewer.ts";
import { behaviourOf } from "./behaviour.ts";

/** Foundry pops a new message up over the canvas area. A card is there already, and its copy would cover the Table. */
export class FourfoldChatLog extends foundry.applications.sidebar.tabs.ChatLog {
  async postOne(message: ChatMessage.Implementation, options: { notify?: boolean } = {}): Promise<void> {
    const { world } = currentViewer();
    const card = findCard(world, refOf(message));
    const shown = !!card && !behaviourOf(card).chatOnly;
    // Version 13's types do not declare the method that this overrides.
    const post: unknown = Reflect.get(foundry.applications.sidebar.tabs.ChatLog.prototype, "postOne");
    if (typeof post === "function") await post.call(this, message, shown ? { ...options, notify: false } : options);
  }
}
