import * as v from "valibot";
import { CHANNEL } from "../referee/foundry-link.ts";
import { pause, same, skip, until, type Checks } from "./check.ts";

const ping = v.object({ kind: v.literal("ping"), id: v.string() });
/** `user` is who says that they answer, and `sender` is whom the server named to them. */
const pong = v.object({ kind: v.literal("pong"), id: v.string(), user: v.string(), sender: v.nullable(v.string()) });

/** Has this client answer a GM's check. The referee ignores these packets. */
export function answerPings(): void {
  game.socket.on(CHANNEL, (packet: unknown, sender: unknown) => {
    if (!v.is(ping, packet)) return;
    const named = typeof sender === "string" ? sender : null;
    game.socket.emit(CHANNEL, { kind: "pong", id: packet.id, user: game.user.id, sender: named });
  });
}

/** Sends a ping, and gives `judge` whatever comes back about it. */
async function exchange(judge: (heard: { packet: unknown; sender: unknown }[]) => Promise<void>): Promise<void> {
  const id = foundry.utils.randomID();
  const heard: { packet: unknown; sender: unknown }[] = [];
  const listen = (packet: unknown, sender: unknown): void => {
    if (v.is(v.object({ id: v.literal(id) }), packet)) heard.push({ packet, sender });
  };
  game.socket.on(CHANNEL, listen);
  game.socket.emit(CHANNEL, { kind: "ping", id });
  await judge(heard).finally(() => game.socket.off(CHANNEL, listen));
}

export const socket: Checks = {
  async sender() {
    if (!game.users.some(({ active, isSelf }) => active && !isSelf)) skip("client");
    await exchange(async (heard) => {
      const { packet, sender } = await until(() => heard.find((each) => v.is(pong, each.packet)));
      const answer = v.parse(pong, packet);
      same({ there: answer.sender === game.user.id, back: sender === answer.user }, { there: true, back: true });
    });
  },

  async echo() {
    await exchange(async (heard) => {
      await pause(500);
      same(heard.filter(({ packet }) => v.is(ping, packet)).length, 0);
    });
  },
};
