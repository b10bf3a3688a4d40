import { game } from "../runtime.ts";

/** `game.time`: the milliseconds since the world was launched, as this tab last heard them. */
export class GameTime {
  #offset = 0;

  get serverTime(): number {
    return Math.round(performance.now() + this.#offset);
  }

  $set(serverTime: number): void {
    this.#offset = serverTime - performance.now();
  }

  /** One round trip, in order with all other traffic. The answer is taken to have come in half of it. */
  async sync(): Promise<this> {
    const asked = performance.now();
    const time = await game.socket.$time();
    this.$set(time + (performance.now() - asked) / 2);
    return this;
  }
}
