import * as v from "valibot";

const withDiceSoNice = v.object({ dice3d: v.object({ showForRoll: v.function() }) });

/** How many milliseconds a total waits for dice that may never land, as in a tab that is out of sight. */
const LONGEST_TUMBLE = 4000;

/** Cards hold faces and no `rolls`, so neither Foundry nor Dice So Nice reacts to them unasked. */
export function registerDiceEffects(): void {
  Hooks.on("fourfold.diceShown", (rolls, waitFor) => {
    const host: unknown = game;
    if (!v.is(withDiceSoNice, host)) return void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice }, true);
    const landed = Promise.allSettled(rolls.map(async (roll) => host.dice3d.showForRoll(roll, game.user, true)));
    waitFor(Promise.race([landed, new Promise((resolve) => setTimeout(resolve, LONGEST_TUMBLE))]));
  });
}
