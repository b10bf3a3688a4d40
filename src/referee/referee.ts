import * as v from "valibot";
import type { Reason } from "../rules/index.ts";
import { CommandQueue, isConfirmed, reason } from "./command-queue.ts";
import { packet, type Packet, type Request } from "./packets.ts";
import { type Link, type Store, TIMING } from "./ports.ts";
import { Seat } from "./seat.ts";

/** Carries commands to the one tab that writes, and is that tab when it holds the seat. */
export class Referee {
  readonly #store: Store;
  readonly #link: Link;
  readonly #seat: Seat;
  readonly #queue: CommandQueue;
  /** This tab's requests that await an answer. */
  readonly #waiting = new Map<string, (refusal: Reason | null) => void>();
  /** Resent requests that another tab should be answering. */
  readonly #watched = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(store: Store, link: Link) {
    this.#store = store;
    this.#link = link;
    this.#seat = new Seat(link);
    this.#queue = new CommandQueue(store, link);
  }

  /** Whether this tab holds the seat with no write under way, so that a successor need wait for nothing. */
  get atRest(): boolean {
    return this.#seat.held && !this.#queue.writing;
  }

  /** Sends a command until it is answered. Resolves with the refusal, or with null once it has taken effect. */
  async submit(id: string, command: unknown, dice: number[][]): Promise<Reason | null> {
    const given = this.#link.now();
    const request: Request = {
      kind: "request",
      id,
      command,
      dice,
      seen: this.#store.read().log()[0]?.seq ?? 0,
      sent: given,
      given,
      resend: false,
    };
    if (!this.#link.connected()) return reason("offline");
    return new Promise((resolve) => {
      const alone = this.#link.gms().length === 0;
      const resend = (): void => this.#post({ ...request, sent: this.#link.now(), resend: true });
      const resends = alone ? undefined : setInterval(resend, TIMING.resend);
      const timeout = setTimeout(() => finish(reason("notConfirmed")), TIMING.giveUp);
      const finish = (refusal: Reason | null): void => {
        clearInterval(resends);
        clearTimeout(timeout);
        this.#waiting.delete(id);
        // This tab's idea of the server's clock may be what is wrong.
        if (refusal?.key === "expired") void this.#link.catchUp();
        resolve(refusal);
      };
      this.#waiting.set(id, finish);
      if (alone) void this.#queue.alone(request).then((verdict) => verdict !== undefined && finish(verdict));
      else this.#post(request);
    });
  }

  /** Takes a packet from the socket. `sender` is the user that the server names. */
  receive(raw: unknown, sender: unknown): void {
    const parsed = v.safeParse(packet, raw);
    if (parsed.success && typeof sender === "string") this.#handle(parsed.output, sender);
  }

  /** The log has changed. A record in it confirms a command whose steps all show, so success needs no packet of its own. */
  logChanged(): void {
    if (this.#waiting.size === 0) return;
    for (const [id, finish] of this.#waiting) if (this.#confirmed(id)) finish(null);
  }

  /** This tab is about to delete a document without a command. No command is decided until that has landed. */
  deletionBegun(uuid: string): void {
    if (this.#seat.taken) this.#queue.deleting.add(uuid);
  }

  deletionLanded(uuid: string): void {
    this.#queue.deleting.delete(uuid);
  }

  /** A player's write with no GM has landed, perhaps only after this tab took the seat. */
  arrearsNoted(): void {
    if (this.#seat.held) void this.#queue.recover(() => this.#seat.held);
  }

  /** Call once, on loading. `finished` names this tab before a reload, if it had no write under way. */
  start(finished = ""): void {
    void this.#queue.recoverAlone();
    this.claim(finished);
  }

  /** Takes the seat if this user is the one who should. Call when the GMs who are online have changed. */
  claim(finished = ""): void {
    if (this.#link.gms()[0] === this.#link.user) this.#takeSeat(finished);
  }

  /** The seat has gone to `tab`. */
  seatChanged(tab: string): void {
    if (tab === this.#link.tab || !this.#seat.standDown()) return;
    void this.#queue.drained().then(() => this.#link.send({ kind: "released", to: tab }));
  }

  connectionLost(): void {
    this.#seat.standDown();
    this.#queue.abandon();
  }

  #takeSeat(finished = ""): void {
    if (!this.#queue.trusted) return;
    this.#seat.claim(finished);
    void this.#seat.settled.then(async () => this.#queue.recover(() => this.#seat.held));
  }

  #confirmed(id: string): boolean {
    return isConfirmed(this.#store.read(), id, this.#store.intent());
  }

  /** A tab does not hear what it sends, so it handles its own packets too. The referee's own requests stay here. */
  #post(message: Packet): void {
    if (!this.#link.connected()) return;
    if (message.kind !== "request" || !this.#seat.held) this.#link.send(message);
    this.#handle(message, this.#link.user);
  }

  #handle(message: Packet, sender: string): void {
    if (message.kind === "request") return this.#request(message, sender);
    if (
      !this.#store
        .read()
        .users()
        .some(({ id, gm }) => gm && id === sender)
    )
      return;
    if (message.kind === "released") return message.to === this.#link.tab ? this.#seat.released() : undefined;
    clearTimeout(this.#watched.get(message.id));
    this.#watched.delete(message.id);
    if (message.kind !== "answer") return;
    if (message.refusal) this.#queue.refused(message.id, message.refusal);
    this.#waiting.get(message.id)?.(message.refusal);
  }

  #request(request: Request, sender: string): void {
    const { id, resend } = request;
    if (!this.#queue.trusted) return;
    if (!this.#seat.taken) return resend ? this.#watch(id) : undefined;
    if (resend) this.#post({ kind: "heard", id });
    void this.#seat.settled
      .then(async () => this.#queue.referee(request, sender, () => this.#seat.held))
      .then((refusal) => {
        const confirmedByLog = refusal === null && !resend && this.#confirmed(id);
        if (confirmedByLog) this.logChanged();
        else if (refusal !== undefined) this.#post({ kind: "answer", id, refusal });
      });
  }

  /** Claims the seat if a resend goes unanswered. */
  #watch(id: string): void {
    if (!this.#seat.eligible || this.#watched.has(id)) return;
    const check = (): void => {
      this.#watched.delete(id);
      if (!this.#confirmed(id)) this.#takeSeat();
    };
    const rank = Math.min(this.#link.gms().indexOf(this.#link.user), 1);
    this.#watched.set(id, setTimeout(check, TIMING.patience + rank * TIMING.resend));
  }
}
