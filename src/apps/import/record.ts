import * as v from "valibot";
import { whileConnected } from "../../data/store/connection.ts";
import { notify, say } from "../../data/words.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "fourfold.move": string;
  }
}

const shape = v.object({
  done: v.boolean(),
  /** The uuids of the documents that it makes, in order. They are written down before the first is made. */
  made: v.array(v.string()),
  /** If it changes the rules: the earlier ones, and the fingerprint of its own. */
  rules: v.nullable(v.object({ before: v.unknown(), print: v.string() })),
});

/** The last import of more than characters, as much as is needed to take it back. */
export type MoveRecord = v.InferOutput<typeof shape>;

export function lastMove(): MoveRecord | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), game.settings.get("fourfold", "move"));
  return parsed.success ? parsed.output : undefined;
}

/** Says whether the server took it. */
export async function saveMove(record: MoveRecord | undefined): Promise<boolean> {
  const text = record ? JSON.stringify(record) : "";
  return (await whileConnected(async () => game.settings.set("fourfold", "move", text))) !== undefined;
}

export const mayMove = (): boolean => game.user.isGM && game.user.can("SETTINGS_MODIFY");

export function registerMoveRecord(): void {
  game.settings.register("fourfold", "move", { scope: "world", config: false, type: String, default: "" });
  Hooks.once("ready", () => {
    if (mayMove() && lastMove()?.done === false) notify("warn", say("MoveIn.cut"), true);
  });
}
