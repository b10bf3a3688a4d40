import * as v from "valibot";

const withDiceSoNice = v.object({ dice3d: v.object({ showForRoll: v.function() }) });

/** Cards hold faces and no `rolls`, so neither Foundry nor Dice So Nice reacts to them unasked. */
export function registerDiceEffects(): void {
  Hooks.on("fourfold.diceShown", (rolls) => {
    const host: unknown = game;
    if (v.is(withDiceSoNice, host)) for (const roll of rolls) host.dice3d.showForRoll(roll, game.user, true);
    else void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice }, true);
  });
}
