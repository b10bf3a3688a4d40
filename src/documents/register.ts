import { registerClock } from "../data/store/clock.ts";
import { listenForRequests } from "../referee/foundry-link.ts";
import { FourfoldActor } from "./actor.ts";
import { FourfoldMessage } from "./chat-message.ts";
import { FourfoldCombat, FourfoldCombatant } from "./combat.ts";
import { registerDefeatedOverlay } from "./defeated.ts";
import { FourfoldItem } from "./item.ts";
import { FourfoldMacro } from "./macro.ts";
import { registerMending } from "./mend.ts";
import { giveFace } from "./portraits.ts";
import { registerStoryDocuments } from "./story.ts";
import { FourfoldToken } from "./token.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof FourfoldActor;
    Item: typeof FourfoldItem;
    Combat: typeof FourfoldCombat;
    Combatant: typeof FourfoldCombatant;
    ChatMessage: typeof FourfoldMessage;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: FourfoldActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: FourfoldItem<SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: FourfoldCombat<SubType>;
  }

  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: FourfoldCombatant<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: FourfoldMessage<SubType>;
  }
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = FourfoldActor;
  // Foundry would offer the first type by name, which is the campaign.
  Object.assign(CONFIG.Actor, { defaultType: "character" });
  CONFIG.Item.documentClass = FourfoldItem;
  CONFIG.Combat.documentClass = FourfoldCombat;
  CONFIG.Combatant.documentClass = FourfoldCombatant;
  CONFIG.ChatMessage.documentClass = FourfoldMessage;
  CONFIG.Macro.documentClass = FourfoldMacro;
  CONFIG.Token.documentClass = FourfoldToken;
  Hooks.on("preCreateToken", giveFace);
  registerClock();
  registerMending();
  registerStoryDocuments();
  listenForRequests();
  registerDefeatedOverlay();
  Hooks.once("ready", () => {
    for (const combat of game.combats) if (combat.active) combat.setupTurns();
  });
}
