import { AspectData } from "./models/aspect.ts";
import { BargainData } from "./models/bargain.ts";
import { CallData } from "./models/call.ts";
import { CampaignData } from "./models/campaign.ts";
import { ChallengeData } from "./models/challenge.ts";
import { CheckData } from "./models/check.ts";
import { CompelData } from "./models/compel.ts";
import { ContestData } from "./models/contest.ts";
import { CombatantData, EncounterData } from "./models/encounter.ts";
import { ExchangeData } from "./models/exchange.ts";
import { ExtraData } from "./models/extra.ts";
import { InitiativeData, SurpriseData } from "./models/initiative.ts";
import { CharacterData, NpcData } from "./models/people.ts";
import { QuestionData } from "./models/question.ts";
import { SituationData } from "./models/situation.ts";
import { StuntData } from "./models/stunt.ts";
import { TrackData } from "./models/track.ts";
import { TraitData } from "./models/trait.ts";

/** A data model for each subtype in system.json. Foundry's own controls make Combats and Combatants of type `base`. */
export const MODELS = {
  Actor: { character: CharacterData, npc: NpcData, situation: SituationData, campaign: CampaignData },
  Item: { aspect: AspectData, trait: TraitData, stunt: StuntData, track: TrackData, extra: ExtraData },
  Combat: { base: EncounterData },
  Combatant: { base: CombatantData },
  ChatMessage: {
    check: CheckData,
    initiative: InitiativeData,
    surprise: SurpriseData,
    compel: CompelData,
    question: QuestionData,
    bargain: BargainData,
    call: CallData,
    contest: ContestData,
    challenge: ChallengeData,
    exchange: ExchangeData,
  },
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
}
