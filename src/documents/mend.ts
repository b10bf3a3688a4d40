import { store } from "../data/store.ts";
import { toUser } from "../data/store/snapshot.ts";
import { say } from "../data/words.ts";
import { decide } from "../rules/index.ts";
import { submit } from "./submit.ts";

const COMMAND = { type: "world.mend" } as const;
let due = false;

function mend(): void {
  due = false;
  const user = toUser(game.user);
  const verdict = decide(store.read(), { id: foundry.utils.randomID(), user, command: COMMAND, dice: [] }, say);
  // It is refused here only for want of dice.
  if ("refusal" in verdict || verdict.changes.length > 0)
    void submit(COMMAND, { quiet: true, agrees: async () => false });
}

/** Has the rules catch up when Foundry's own controls add or delete what a fight is made of. */
export function registerMending(): void {
  const changed = (): void => {
    if (due || !game.user.isActiveGM) return;
    due = true;
    setTimeout(mend);
  };
  for (const hook of ["createCombatant", "deleteCombatant", "deleteCombat", "deleteActor", "deleteScene"] as const)
    Hooks.on(hook, (_: unknown, options: object) => "fourfold" in options || changed());
}
