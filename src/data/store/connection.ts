import { notify, say } from "../words.ts";

const RELOADED_KEY = "fourfold.reloaded";

/** Foundry can show a tab writes that it never stored, and only loading the world again gets rid of them. */
export function reloadAfterShortfall(): void {
  sessionStorage.setItem(RELOADED_KEY, "yes");
  location.reload();
}

export function explainReload(): void {
  if (sessionStorage.getItem(RELOADED_KEY)) notify("warn", say("Saving.reloaded"));
  sessionStorage.removeItem(RELOADED_KEY);
}

/** Waits for the server. Gives undefined if the connection is cut first, since no answer ever comes then. */
export async function whileConnected<T>(ask: () => Promise<T>): Promise<T | undefined> {
  if (!game.socket.connected) return undefined;
  const { promise: cut, resolve } = Promise.withResolvers<undefined>();
  const onCut = (): void => resolve(undefined);
  game.socket.on("disconnect", onCut);
  return Promise.race([ask(), cut]).finally(() => game.socket.off("disconnect", onCut));
}
