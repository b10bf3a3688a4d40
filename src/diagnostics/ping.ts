import * as v from "valibot";
import { CHANNEL } from "../referee/foundry-link.ts";

export const ping = v.object({ kind: v.literal("ping"), id: v.string() });
/** `user` is who says that they answer, and `sender` is whom the server named to them. */
export const pong = v.object({
  kind: v.literal("pong"),
  id: v.string(),
  user: v.string(),
  sender: v.nullable(v.string()),
});

/** Has this client answer a GM's check. The referee ignores these packets. */
export function answerPings(): void {
  game.socket.on(CHANNEL, (packet: unknown, sender: unknown) => {
    if (!v.is(ping, packet)) return;
    const named = typeof sender === "string" ? sender : null;
    game.socket.emit(CHANNEL, { kind: "pong", id: packet.id, user: game.user.id, sender: named });
  });
}
