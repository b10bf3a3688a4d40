import type { Aspect } from "./aspects/aspect.ts";
import type { Check } from "./check/check.ts";
import type { ChallengeCard } from "./contests/cards.ts";
import type { ContestCard } from "./contests/cards.ts";
import type { ExchangeCard } from "./exchange/exchange.ts";
import type { Track } from "./harm/track.ts";
import type { BargainCard } from "./offers/bargain.ts";
import type { CallCard } from "./offers/call.ts";
import type { CompelCard } from "./offers/compel.ts";
import type { QuestionCard } from "./offers/question.ts";
import type { Extra } from "./people/extra.ts";
import type { Npc, Pc } from "./people/person.ts";
import type { Stunt } from "./people/stunt.ts";
import type { Trait } from "./people/trait.ts";
import type { Campaign, Situation } from "./scenes/situation.ts";
import type { Combatant, Encounter } from "./turns/encounter.ts";
import type { InitiativeCard } from "./turns/initiative.ts";
import type { SurpriseCard } from "./turns/surprise.ts";

/** A card on which dice are rolled and aspects invoked. */
export type RollCard = Check | InitiativeCard | SurpriseCard | ContestCard | ChallengeCard | ExchangeCard;
export type Card = RollCard | CompelCard | QuestionCard | BargainCard | CallCard;
export type Item = Aspect | Trait | Stunt | Track | Extra;

/** Everything that the rules read and change. Each entity is one Foundry document. */
export type Entity = Pc | Npc | Situation | Campaign | Item | Encounter | Combatant | Card;

export type EntityType = Entity["type"];
export type EntityOf<T extends EntityType> = Extract<Entity, { type: T }>;
