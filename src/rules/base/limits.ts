export const LIMITS = {
  /** Characters in an aspect, a name or a line of narration. */
  text: 500,
  combatants: 500,
  aspectsInPlay: 2000,
  /** Commands that the GM can undo. */
  undo: 100,
  /** Records in the log. Each undo takes one too, so there are more than can be undone. */
  log: 200,
} as const;
