export { hasAftermath, hasFailed, removableAspects } from "./aftermath.ts";
export { BARGAIN_ANSWERS, type BargainCard } from "./bargain.ts";
export type { CallCard } from "./call.ts";
export { COMPEL_ANSWERS, compelsOn, type CompelCard } from "./compel.ts";
export { QUESTION_STAGES, type QuestionCard } from "./question.ts";
