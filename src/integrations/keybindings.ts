import { store } from "../data/store.ts";
import { makeCheck, speakerRef } from "../documents/checks.ts";
import { decline, submit } from "../documents/submit.ts";
import { fighterOf, idOf, momentOf, startedEncounters } from "../rules/index.ts";

async function takeTurn(): Promise<unknown> {
  const fighter = fighterOf(store.read(), speakerRef());
  if (!fighter) return decline("noSeat");
  return submit({
    type: "turn.give",
    combatant: fighter.member.combatant.ref,
    moment: momentOf(fighter.fight.encounter),
  });
}

async function endTurn(): Promise<unknown> {
  const [encounter = ""] = startedEncounters(store.read());
  return game.combats.get(idOf(encounter))?.nextTurn() ?? decline("notStarted");
}

const BINDINGS: [action: string, key: string, run: () => unknown][] = [
  ["quickRoll", "KeyG", makeCheck],
  ["takeTurn", "KeyM", takeTurn],
  ["endTurn", "KeyN", endTurn],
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
