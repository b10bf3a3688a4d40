import { store } from "../data/store.ts";
import { makeCheck, speakerRef } from "../documents/checks.ts";
import { decline, submit } from "../documents/submit.ts";
import { momentOf, fighterOf } from "../rules/index.ts";

async function takeTurn(): Promise<unknown> {
  const fighter = fighterOf(store.read(), speakerRef());
  if (!fighter) return decline("noSeat");
  return submit({
    type: "turn.give",
    combatant: fighter.member.combatant.ref,
    moment: momentOf(fighter.fight.encounter),
  });
}

const BINDINGS: [action: string, key: string, run: () => unknown][] = [
  ["quickRoll", "KeyG", makeCheck],
  ["takeTurn", "KeyM", takeTurn],
  ["endTurn", "KeyN", () => game.combat?.nextTurn() ?? decline("notStarted")],
];

export function registerKeybindings(): void {
  for (const [action, key, run] of BINDINGS) {
    game.keybindings.register("fourfold", action, {
      name: `FOURFOLD.Habits.${action}`,
      editable: [{ key, modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
      onDown() {
        run();
        return true;
      },
    });
  }
}
