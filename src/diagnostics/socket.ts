import * as v from "valibot";
import { CHANNEL } from "../referee/foundry-link.ts";
import { idOf } from "../rules/index.ts";
import { pause, same, skip, until, type Checks } from "./check.ts";
import { ping, pong } from "./ping.ts";
import { makeNpc } from "./scratch.ts";

type Heard = { packet: unknown; sender: unknown }[];

/** Sends a ping, and gives `judge` whatever comes back about it. */
async function exchange<T>(judge: (heard: Heard) => Promise<T>, actor = ""): Promise<T> {
  const id = foundry.utils.randomID();
  const heard: Heard = [];
  const listen = (packet: unknown, sender: unknown): void => {
    if (v.is(v.object({ id: v.literal(id) }), packet)) heard.push({ packet, sender });
  };
  game.socket.on(CHANNEL, listen);
  game.socket.emit(CHANNEL, { kind: "ping", id, actor });
  return judge(heard).finally(() => game.socket.off(CHANNEL, listen));
}

/** Another client's answer to a ping that follows a write. `named` is whom the server says that it is from. */
async function answer() {
  if (!game.users.some(({ active, isSelf }) => active && !isSelf)) skip("client");
  const first = async (heard: Heard) => until(() => heard.find(({ packet }) => v.is(pong, packet)));
  const { packet, sender } = await exchange(first, idOf(await makeNpc()));
  return { ...v.parse(pong, packet), named: sender };
}

export const socket: Checks = {
  async sender() {
    const { sender, user, named } = await answer();
    same({ there: sender === game.user.id, back: named === user }, { there: true, back: true });
  },

  /** A referee that hands over says so only after its writes, and its successor relies on having them by then. */
  async order() {
    same((await answer()).hasActor, true);
  },

  async echo() {
    await exchange(async (heard) => {
      await pause(500);
      same(heard.filter(({ packet }) => v.is(ping, packet)).length, 0);
    });
  },
};
