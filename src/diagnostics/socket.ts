import * as v from "valibot";
import { CHANNEL } from "../referee/foundry-link.ts";
import { pause, same, skip, until, type Checks } from "./check.ts";
import { ping, pong } from "./ping.ts";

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
