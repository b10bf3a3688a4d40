import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import type { WebSocket } from "ws";
import { randomID, toError } from "../common/data.ts";
import {
  type ClientMessage,
  clientMessage,
  type ServerMessage,
  type Setup,
  type WorldSnapshot,
} from "../common/protocol.ts";
import { isGM } from "../common/permissions.ts";
import { isSeat, type Seat, SEATS } from "../common/seats.ts";
import { Faults, type Tab } from "./faults.ts";
import { emptyWorld } from "./starting-worlds.ts";
import { Stats, type WriteEntry } from "./stats.ts";
import type { World } from "./world.ts";

interface Connection extends Tab {
  userId: string;
  socket: WebSocket;
  /** The last delayed message in each direction, which later ones wait behind. */
  backlog: { from?: Promise<void>; to?: Promise<void> };
}

const FAULT = "The database failed, as a test had planned.";

function parse(text: string): ClientMessage | undefined {
  try {
    return v.parse(clientMessage, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Carries writes, system-socket messages and presence between the tabs and the world. */
export class Hub {
  readonly stats = new Stats();
  readonly faults = new Faults({
    enforce: () => {
      for (const connection of this.#connections) if (this.faults.isCut(connection)) this.#leave(connection);
    },
    open: () =>
      [...this.#connections].map(({ seat, tab, socket }) => ({
        seat,
        tab,
        tell: (message) => socket.send(JSON.stringify(message)),
      })),
  });
  readonly #connections = new Set<Connection>();
  readonly #tabs = new Map<Seat, string[]>();
  readonly #targets: Setup["targets"] = {};
  #run = randomID();
  readonly #first: WorldSnapshot;
  readonly #world: World;
  readonly #setup: Omit<Setup, "world" | "targets" | "time">;

  /** `first` is the world that "Start over" brings back. */
  readonly #launch = Date.now();

  /** What clients know as `game.time.serverTime`. Documents are stamped with the date. */
  get #uptime(): number {
    return Date.now() - this.#launch;
  }

  constructor(world: World, first: WorldSnapshot, setup: Omit<Setup, "world" | "targets" | "time">) {
    this.#first = first;
    this.#world = world;
    this.#setup = setup;
  }

  join(socket: WebSocket, query: URLSearchParams): void {
    socket.on("error", () => socket.terminate());
    const seat = query.get("seat") ?? "";
    if (!isSeat(seat)) return socket.close();
    const tab = this.#tabNumber(seat, query.get("tab") ?? "");
    const connection: Connection = { seat, tab, userId: SEATS[seat]._id, socket, backlog: {} };
    if (this.faults.isCut(connection)) return socket.close();

    const { userId } = connection;
    if (!this.#active().includes(userId)) this.#broadcast({ kind: "presence", userId, active: true }, connection);
    this.#connections.add(connection);
    const world = this.#world;
    const setup = query.has("resume")
      ? {}
      : { setup: { ...this.#setup, world: world.snapshot(), targets: this.#targets, time: this.#uptime } };
    const welcome = { kind: "welcome", run: this.#run, sequence: world.sequence, active: this.#active(), ...setup };
    socket.send(JSON.stringify(welcome));

    socket.on("close", () => this.#leave(connection));
    socket.on("message", (raw: Buffer) => {
      if (!this.#connections.has(connection)) return;
      const message = parse(raw.toString());
      if (message) this.#carry(connection, "from", message, () => this.#receive(connection, message, raw.length));
      else socket.close(1007, "Malformed message");
    });
  }

  #tabNumber(seat: Seat, id: string): number {
    const ids = this.#tabs.get(seat) ?? [];
    if (!ids.includes(id)) this.#tabs.set(seat, [...ids, id]);
    return ids.includes(id) ? ids.indexOf(id) : ids.length;
  }

  #active(): string[] {
    return [...new Set([...this.#connections].map(({ userId }) => userId))];
  }

  #leave(connection: Connection): void {
    if (!this.#connections.delete(connection)) return;
    connection.socket.close();
    const { userId } = connection;
    if (this.#active().includes(userId)) return;
    delete this.#targets[userId];
    this.#broadcast({ kind: "presence", userId, active: false }, connection);
  }

  #carry(
    connection: Connection,
    direction: "from" | "to",
    message: ClientMessage | ServerMessage,
    deliver: () => void,
  ): void {
    const { delay, copies } = this.faults.fate(connection, direction, message);
    const arrive = (): void => {
      for (let copy = 0; copy < copies; copy++) deliver();
    };
    const { backlog } = connection;
    if (!delay && !backlog[direction]) return arrive();
    const arrival: Promise<void> = Promise.all([backlog[direction], sleep(delay, null, { ref: false })]).then(() => {
      if (backlog[direction] === arrival) delete backlog[direction];
      return arrive();
    });
    backlog[direction] = arrival;
  }

  #send(connection: Connection, message: ServerMessage, json = JSON.stringify(message)): void {
    this.#carry(connection, "to", message, () => connection.socket.send(json));
  }

  #broadcast(message: ServerMessage, sender: Connection, recipients?: string[]): void {
    const json = JSON.stringify(message);
    for (const other of this.#connections) {
      if (other !== sender && (recipients?.includes(other.userId) ?? true)) this.#send(other, message, json);
    }
  }

  #receive(connection: Connection, message: ClientMessage, bytes: number): void {
    const { seat, tab, userId } = connection;
    const entry = { seat, tab, bytes, time: Date.now() };
    if (message.kind === "write") {
      this.#write(connection, message.id, { ...entry, batch: message.batch, operations: message.operations });
    } else if (message.kind === "time") {
      this.#send(connection, { kind: "time", time: this.#uptime });
    } else if (message.kind === "restart") {
      if (isGM(SEATS[seat])) this.#restart(message.world === "first" ? this.#first : emptyWorld());
    } else if (message.kind === "targets") {
      this.#targets[userId] = message.ids;
      this.#broadcast({ ...message, userId }, connection);
    } else if (this.#setup.manifest.socket && message.channel === `system.${this.#setup.manifest.id}`) {
      const { channel, payload, recipients } = message;
      this.stats.messages.push({ ...entry, payload });
      this.#broadcast({ kind: "socket", channel, payload, userId }, connection, recipients);
    }
  }

  /** Every tab finds a new run when it reconnects, and reloads. */
  #restart(snapshot: WorldSnapshot): void {
    this.#run = randomID();
    for (const connection of this.#connections) this.#leave(connection);
    this.#world.replace(snapshot);
  }

  /** A batch that fails its dry run stores nothing, and yet its sender applies the steps that passed. */
  #echo(connection: Connection, id: number, entry: WriteEntry, spoiled?: number): void {
    const { userId } = connection;
    const { passed, reasons } = this.#world.dryRun(
      userId,
      entry.operations.filter((_, step) => step !== spoiled),
    );
    entry.refusal = reasons[0] ?? FAULT;
    this.#send(connection, { kind: "failure", reason: entry.refusal });
    this.#send(connection, { kind: "echo", id, userId, operations: passed });
  }

  #write(connection: Connection, id: number, entry: WriteEntry): void {
    if (entry.batch && this.faults.reach("before-batch", connection)) return;
    this.stats.writes.push(entry);
    const { userId } = connection;
    const failure = entry.batch ? this.faults.takeFailure(connection) : undefined;
    const last = entry.operations.length - 1;
    const step = failure ? Math.min(failure.step < 0 ? last : failure.step, last) : Infinity;
    if (failure?.when === "checking") return this.#echo(connection, id, entry, step);
    try {
      const operations = this.#world.write(userId, entry.operations.slice(0, step));
      if (failure) {
        entry.stored = step;
        this.#send(connection, { kind: "failure", reason: FAULT });
      }
      const applied = { kind: "write", sequence: this.#world.sequence, userId, operations } as const;
      this.#broadcast(applied, connection);
      if (!(entry.batch && this.faults.reach("before-ack", connection))) this.#send(connection, { ...applied, id });
    } catch (error) {
      if (entry.batch) return this.#echo(connection, id, entry);
      entry.refusal = toError(error).message;
      this.#send(connection, { kind: "refusal", id, reason: entry.refusal });
    }
  }
}
