/** `instanceof` alone narrows to a document of subtype `any`, which would switch the type checks off. */

export const isActor = (value: unknown): value is Actor.Implementation => value instanceof CONFIG.Actor.documentClass;
export const isItem = (value: unknown): value is Item.Implementation => value instanceof CONFIG.Item.documentClass;
export const isCombat = (value: unknown): value is Combat.Implementation =>
  value instanceof CONFIG.Combat.documentClass;
export const isCombatant = (value: unknown): value is Combatant.Implementation =>
  value instanceof CONFIG.Combatant.documentClass;
export const isMessage = (value: unknown): value is ChatMessage.Implementation =>
  value instanceof CONFIG.ChatMessage.documentClass;

export const isToken = (value: unknown): value is TokenDocument.Implementation =>
  value instanceof foundry.documents.TokenDocument;

/** Whether this is a picture that someone chose, and not Foundry's stand-in for one. */
export const isPictured = (img: string): boolean => !["", CONST.DEFAULT_TOKEN, Item.DEFAULT_ICON].includes(img);

export const isJournal = (value: unknown): value is JournalEntry.Implementation =>
  value instanceof foundry.documents.JournalEntry;
export const isPage = (value: unknown): value is JournalEntryPage.Implementation =>
  value instanceof foundry.documents.JournalEntryPage;
