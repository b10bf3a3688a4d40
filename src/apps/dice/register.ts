import { readLocal, REAL_DICE } from "../state/local.ts";

export function registerRealDice(): void {
  Hooks.on("fourfold.facesWanted", (rolls, answer) => {
    if (readLocal(REAL_DICE)) answer(import("./tray.ts").then(async ({ askFaces: ask }) => ask(rolls)));
  });
}
