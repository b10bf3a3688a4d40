import type { ClientMessage, ServerMessage } from "../common/protocol.ts";
import type { Seat } from "../common/seats.ts";

/** Every tab of a seat, or one of them. Tabs count from 0 in the order opened, and keep their number on reload. */
export type Target = Seat | { seat: Seat; tab: number };

export interface Traffic {
  /** "from" the tab to the server, or "to" the tab. Both, if left out. */
  direction?: "from" | "to";
  /** System-socket messages, document writes, or both. */
  kind?: "socket" | "write" | "all";
  /** How many messages to affect. */
  times?: number;
  /** Picks system-socket messages by their payload. */
  match?: (payload: unknown) => boolean;
}

/** "before-batch" loses the tab's next batch; "before-ack" applies it, but never tells the tab. */
export type Moment = "now" | "before-batch" | "before-ack";

export interface Tab {
  seat: Seat;
  tab: number;
}

interface Rule extends Traffic {
  target: Target;
  times: number;
  delay: number;
  copies: number;
}

const covers = (target: Target, { seat, tab }: Tab): boolean =>
  typeof target === "string" ? target === seat : target.seat === seat && target.tab === tab;

/** A test's controls over the network. */
export class Faults {
  #rules: Rule[] = [];
  #cut: Target[] = [];
  #planned: { target: Target; when: Moment; done: () => void }[] = [];
  readonly #enforce: () => void;

  /** `enforce` closes the connections that are cut. */
  constructor(enforce: () => void) {
    this.#enforce = enforce;
  }

  /** Holds back all traffic, until cleared. Messages stay in order, as on a real connection. */
  delay(target: Target, milliseconds: number, traffic: Traffic = {}): void {
    this.#rules.push({ kind: "all", times: Infinity, ...traffic, target, delay: milliseconds, copies: 1 });
  }

  /** Loses the next system-socket message. */
  drop(target: Target, traffic: Traffic = {}): void {
    this.#rules.push({ kind: "socket", times: 1, ...traffic, target, delay: 0, copies: 0 });
  }

  /** Delivers the next system-socket message twice. */
  duplicate(target: Target, traffic: Traffic = {}): void {
    this.#rules.push({ kind: "socket", times: 1, ...traffic, target, delay: 0, copies: 2 });
  }

  /** Cuts the connection until `restore`. Resolves once it is cut. */
  cut(target: Target, when: Moment = "now"): Promise<void> {
    if (when !== "now") return new Promise((done) => this.#planned.push({ target, when, done }));
    this.#cut.push(target);
    this.#enforce();
    return Promise.resolve();
  }

  restore(target: Target): void {
    this.#cut = this.#cut.filter((cut) => (typeof cut === "string" ? cut !== target : !covers(target, cut)));
  }

  /** Ends every fault, and restores every connection. */
  clear(): void {
    this.#rules = [];
    this.#cut = [];
    this.#planned = [];
  }

  isCut(tab: Tab): boolean {
    return this.#cut.some((target) => covers(target, tab));
  }

  /** Cuts the tab if that was planned for this moment. */
  reach(moment: Moment, { seat, tab }: Tab): boolean {
    const plan = this.#planned.find(({ target, when }) => when === moment && covers(target, { seat, tab }));
    if (!plan) return false;
    this.#planned.splice(this.#planned.indexOf(plan), 1);
    void this.cut({ seat, tab }).then(plan.done);
    return true;
  }

  /** How late, and how many times, a message arrives. */
  fate(tab: Tab, direction: "from" | "to", message: ClientMessage | ServerMessage): { delay: number; copies: number } {
    const fate = { delay: 0, copies: 1 };
    for (const rule of this.#rules) {
      if (rule.times <= 0 || !covers(rule.target, tab) || (rule.direction ?? direction) !== direction) continue;
      if (rule.kind !== "all" && rule.kind !== message.kind) continue;
      if (rule.match && !(message.kind === "socket" && rule.match(message.payload))) continue;
      rule.times -= 1;
      fate.delay += rule.delay;
      fate.copies *= rule.copies;
    }
    return fate;
  }
}
