/** Other tools' characters: `readCharacters` reads them as they are, and `fitCharacter` fits one to a world's rules. */
export type * from "./character.ts";
export { checkSize, IMPORT_LIMITS, ImportError } from "./error.ts";
export { fitCharacter, type Fitted, type FitOptions } from "./fit/character.ts";
export type { NewItem } from "./fit/draft.ts";
export { readCharacters, readExport } from "./read.ts";
