import * as v from "valibot";
import { CHANNEL } from "../referee/foundry-link.ts";

/** `actor` is the id of one that the sender has just made. */
export const ping = v.object({ kind: v.literal("ping"), id: v.string(), actor: v.string() });

export const pong = v.object({
  kind: v.literal("pong"),
  id: v.string(),
  /** Who says that they answer. */
  user: v.string(),
  /** Whom the server named to them. */
  sender: v.nullable(v.string()),
  hasActor: v.boolean(),
});

/** Has this client answer a GM's check. The referee ignores these packets. */
export function answerPings(): void {
  game.socket.on(CHANNEL, (packet: unknown, sender: unknown) => {
    if (!v.is(ping, packet)) return;
    const heard = { sender: typeof sender === "string" ? sender : null, hasActor: game.actors.has(packet.actor) };
    game.socket.emit(CHANNEL, { kind: "pong", id: packet.id, user: game.user.id, ...heard });
  });
}
