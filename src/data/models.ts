import { CampaignData, CharacterData, NpcData, SituationData } from "./models/actors.ts";
import { CARD_MODELS } from "./models/cards.ts";
import { CombatantData, EncounterData } from "./models/encounter.ts";
import { ITEM_MODELS } from "./models/items.ts";
import { ChapterData } from "./models/story.ts";

/** A data model for each subtype in system.json. Foundry's own controls make Combats and Combatants of type `base`. */
export const MODELS = {
  Actor: { character: CharacterData, npc: NpcData, situation: SituationData, campaign: CampaignData },
  Item: ITEM_MODELS,
  Combat: { base: EncounterData },
  Combatant: { base: CombatantData },
  ChatMessage: CARD_MODELS,
  JournalEntryPage: { chapter: ChapterData },
};

type Models = typeof MODELS;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig extends Models {}
}

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.Combat.dataModels, MODELS.Combat);
  Object.assign(CONFIG.Combatant.dataModels, MODELS.Combatant);
  Object.assign(CONFIG.ChatMessage.dataModels, MODELS.ChatMessage);
  Object.assign(CONFIG.JournalEntryPage.dataModels, MODELS.JournalEntryPage);
}
