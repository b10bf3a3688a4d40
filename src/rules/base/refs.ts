/** The address of an entity: `Kind.id`, after its parent's address if it has one. In Foundry this is the uuid. */
export type Ref = string;

export const CAMPAIGN: Ref = "Actor.fourfoldCampaign";

export const idOf = (ref: Ref): string => ref.slice(ref.lastIndexOf(".") + 1);

/** The parent's address, or "" for an entity at the top. */
export function parentOf(ref: Ref): Ref {
  const kindEnd = ref.lastIndexOf(".");
  return ref.slice(0, Math.max(0, ref.lastIndexOf(".", kindEnd - 1)));
}

export const actorRef = (id: string): Ref => `Actor.${id}`;
export const cardRef = (id: string): Ref => `ChatMessage.${id}`;
export const itemRef = (actor: Ref, id: string): Ref => `${actor}.Item.${id}`;
export const combatantRef = (encounter: Ref, id: string): Ref => `${encounter}.Combatant.${id}`;

export const kindOf = (ref: Ref): string => idOf(ref.slice(0, Math.max(0, ref.lastIndexOf("."))));

/** The world's rules, which commands change like any entity. In Foundry they are a setting, whose uuid is another. */
export const RULEBOOK: Ref = "Setting.fourfoldRules";

/** Whether an entity is in a compendium, where no command can reach it. */
export const isInPack = (ref: Ref): boolean => ref.startsWith("Compendium.");
