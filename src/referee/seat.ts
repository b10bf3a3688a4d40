import { TIMING, type Link } from "./ports.ts";

/** Keeps track of whether this tab is the one that writes. */
export class Seat {
  readonly #link: Link;
  #state: "out" | "claiming" | "held" = "out";
  /** Counts the times that the seat was given up, so that an older claim cannot come into force. */
  #term = 0;
  #settled: Promise<void> = Promise.resolve();
  #endWait: (() => void) | undefined;

  constructor(link: Link) {
    this.#link = link;
  }

  /** Whether this tab could hold the seat. */
  get eligible(): boolean {
    return this.#link.connected() && this.#link.gms().includes(this.#link.user);
  }

  /** Whether this tab holds the seat or is about to. */
  get taken(): boolean {
    return this.#state !== "out" && this.eligible;
  }

  /** Whether this tab may write right now. */
  get held(): boolean {
    return this.#state === "held" && this.eligible && this.#link.seat() === this.#link.tab;
  }

  /** Resolves when a claim under way has come into force or failed. */
  get settled(): Promise<void> {
    return this.#settled;
  }

  /** `finished` names a tab that is known to write no more, such as this one before a reload. */
  claim(finished = ""): void {
    if (this.taken || !this.eligible) return;
    this.#state = "claiming";
    const term = ++this.#term;
    const before = this.#link.seat();
    const handover = new Promise<void>((resolve) => (this.#endWait = resolve));
    this.#settled = this.#link
      .claimSeat()
      .then(async () => {
        const timer = setTimeout(
          () => this.#term === term && this.#endWait?.(),
          before && before !== finished ? TIMING.handover : 0,
        );
        await handover;
        clearTimeout(timer);
        if (this.#term === term) this.#state = this.#link.seat() === this.#link.tab ? "held" : "out";
      })
      .catch((error: unknown) => {
        if (this.#term === term) this.#state = "out";
        this.#link.report(error);
      });
  }

  /** The predecessor has said that its writes have landed. */
  released(): void {
    this.#endWait?.();
  }

  /** Gives up the seat, and returns whether this tab had been writing. */
  standDown(): boolean {
    const held = this.#state === "held";
    this.#state = "out";
    this.#term++;
    this.#endWait?.();
    this.#settled = Promise.resolve();
    return held;
  }
}
