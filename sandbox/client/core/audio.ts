import { asData } from "../../common/data.ts";

/** The sandbox is silent. It only checks that a sound is named. */
export const AudioHelper = {
  async play(data: unknown, _socketOptions?: unknown): Promise<void> {
    if (typeof asData(data).src !== "string") throw new Error("A sound needs a src.");
  },
};
