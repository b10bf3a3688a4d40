import { decide, LIMITS, type Reason, type World } from "../rules/index.ts";
import type { Request } from "./packets.ts";
import type { Link, Store } from "./ports.ts";

export const reason = (key: string): Reason => ({ key, data: {} });
export const isLogged = (world: World, id: string): boolean => world.log().some((record) => record.id === id);

/** A refusal, null for a command that took effect, or undefined if this tab can no longer say. */
export type Verdict = Reason | null | undefined;

/** Runs commands one at a time, each on fresh state. */
export class CommandQueue {
  readonly #store: Store;
  readonly #link: Link;
  #last: Promise<unknown> = Promise.resolve();
  /** Lately refused requests, so that a late copy of one is refused too. */
  readonly #refused = new Map<string, Reason>();

  /** Whether a write has gone out and not been acknowledged. */
  writing = false;

  constructor(store: Store, link: Link) {
    this.#store = store;
    this.#link = link;
  }

  /** Resolves when all that is queued has run. */
  async drained(): Promise<void> {
    await this.#last;
  }

  /** Stops waiting for a write that a lost connection will never acknowledge. */
  abandon(): void {
    this.#last = Promise.resolve();
  }

  /** Runs a request as the referee, if `seated` still holds when its turn comes. */
  async referee(request: Request, sender: string, seated: () => boolean): Promise<Verdict> {
    return this.#enqueue(async () => {
      if (!seated()) return undefined;
      const world = this.#store.read();
      if (isLogged(world, request.id)) return null;
      // The log no longer reaches back to the click, so it cannot tell whether this has run.
      if ((world.log()[0]?.seq ?? 0) - request.seen >= LIMITS.log) return reason("notConfirmed");
      const refusal = this.#refused.get(request.id) ?? (await this.#run(world, request, sender, true));
      if (refusal) this.#refused.set(request.id, refusal);
      if (this.#refused.size > LIMITS.log) this.#refused.delete(this.#refused.keys().next().value ?? "");
      return refusal;
    });
  }

  /** Runs a request on a player's own client, without the log, while no GM is online. */
  async alone(request: Request): Promise<Verdict> {
    return this.#enqueue(async () => this.#run(this.#store.read(), request, this.#link.user, false));
  }

  async #enqueue(work: () => Promise<Verdict>): Promise<Verdict> {
    const verdict = this.#last.then(work).catch((error: unknown) => {
      if (!this.#link.connected()) return undefined;
      this.#link.report(error);
      return reason("failed");
    });
    this.#last = verdict;
    return verdict;
  }

  async #run(world: World, { id, command, dice }: Request, sender: string, logged: boolean): Promise<Reason | null> {
    const user = world.users().find((each) => each.id === sender);
    if (!user) return reason("notAllowed");
    const decision = decide(world, { id, user, command, dice }, this.#store.say);
    if ("refusal" in decision) return decision.refusal;
    if (decision.changes.length === 0) return null;
    if (!logged && !this.#store.mayWrite(decision.changes)) return reason("needsGm");
    this.writing = true;
    const landed = await this.#store.commit(decision.changes, logged ? decision.record : undefined);
    this.writing = false;
    return landed ? null : reason("failed");
  }
}
