import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { same } from "../rules/base/index.ts";
import { Fuzzer } from "../rules/fuzz/testing.ts";
import { pick, PRESETS } from "../rules/index.ts";
import { say, TestWorld } from "../rules/testing.ts";
import { TIMING } from "./ports.ts";
import { Referee } from "./referee.ts";

/** The browser's soak without the browser: each tab has its own late copy of the world, and time is simulated. */
class Table {
  readonly fuzzer;
  readonly tabs = new Set();
  readonly broken = [];
  readonly written = new Set();
  seat = "";
  #opened = 0;

  constructor(fuzzer) {
    this.fuzzer = fuzzer;
  }

  /** One direction of a connection: late by up to a second, and in order. */
  #line() {
    let free = 0;
    return (deliver) => {
      const { random } = this.fuzzer;
      free = Math.max(free, Date.now() + (random() < 0.2 ? random() * 1000 : 10));
      setTimeout(() => deliver(), free - Date.now());
    };
  }

  broadcast(deliver, sender) {
    for (const tab of this.tabs) if (tab !== sender) tab.down(() => this.tabs.has(tab) && deliver(tab));
  }

  #write(changes, record) {
    const { world } = this.fuzzer;
    if (this.written.has(record.id)) this.broken.push(`${record.type} was written twice`);
    const stale = ({ ref, before, fields }) =>
      before && !same(pick(world.get(ref) ?? {}, fields), pick(before, fields));
    if (changes.some(stale) || record.seq !== this.written.size + 1) this.broken.push(`${record.type} was stale`);
    this.written.add(record.id);
    world.apply(changes, record);
    this.broadcast((tab) => {
      tab.world.apply(changes, record);
      tab.referee.logChanged();
    });
  }

  open(user, finished) {
    const { world, random } = this.fuzzer;
    const tab = { id: `tab${this.#opened++}`, user, seat: this.seat, up: this.#line(), down: this.#line() };
    tab.world = Object.assign(new TestWorld(), { rules: world.rules, records: world.records });
    Object.assign(tab.world, { users: world.users, party: world.party });
    for (const entity of world.entities.values()) tab.world.put(entity);
    const connected = () => this.tabs.has(tab);
    // A write that was sent still lands after its tab has gone, and is then never acknowledged.
    const write = (apply) =>
      new Promise((done) =>
        tab.up(() => {
          apply();
          tab.down(() => connected() && done(true));
        }),
      );
    const store = { read: () => tab.world, say, commit: (...given) => write(() => this.#write(...given)) };
    tab.referee = new Referee(store, {
      tab: tab.id,
      user: user.id,
      connected,
      activeGm: () => "gm",
      seat: () => tab.seat,
      report: (error) => this.broken.push(error),
      send: (packet) => {
        const copies = random() < 0.1 ? Math.floor(random() * 2) * 2 : 1;
        for (let copy = 0; copy < copies; copy++)
          tab.up(() => this.broadcast(({ referee }) => referee.receive(packet, user.id), tab));
      },
      claimSeat: () =>
        write(() => {
          this.seat = tab.id;
          this.broadcast((other) => other.referee.seatChanged((other.seat = tab.id)));
        }),
    });
    this.tabs.add(tab);
    tab.referee.claim(finished);
  }

  /** Closes a tab at whatever it is doing, and opens it again a little later. */
  reload(tab) {
    const finished = tab.referee.atRest ? tab.id : "";
    this.tabs.delete(tab);
    tab.referee.connectionLost();
    setTimeout(() => this.open(tab.user, finished), this.fuzzer.pick([50, 500, 8000]));
  }
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const EACH = Math.ceil(Number(process.env.SOAK ?? 700) / Object.keys(PRESETS).length);

test.each(Object.keys(PRESETS))(
  "under %s, through delays, lost and doubled packets and reloads, a command is written once and on fresh state",
  { timeout: 600_000 },
  async (preset) => {
    const fuzzer = new Fuzzer(preset, Number(process.env.SOAK_SEED ?? 1));
    const { world, players, random } = fuzzer;
    players.push(...["Cy", "Di", "Ed"].map((name) => world.player(name)));
    world.records = [];
    const table = new Table(fuzzer);
    for (const user of [world.gm, world.gm, ...players]) table.open(user);
    const answers = new Map();
    while (table.written.size < EACH && table.broken.length === 0) {
      const found = fuzzer.working(fuzzer.nextType(), [world.gm, world.gm, ...players]);
      const tab = fuzzer.pick([...table.tabs].filter(({ user }) => user === found?.user));
      if (!tab || found.command.type === "encounter.end") continue;
      const id = world.newId();
      void tab.referee.submit(id, found.command, found.dice).then((refusal) => answers.set(id, refusal));
      if (random() < 0.04)
        table.reload(fuzzer.pick([...table.tabs].filter(({ user }) => user.gm || random() < 0.2)) ?? tab);
      await vi.advanceTimersByTimeAsync(random() * 1200);
    }
    await vi.advanceTimersByTimeAsync(2 * TIMING.giveUp);

    expect(table.broken).toEqual([]);
    const misled = [...answers].filter(
      ([id, refusal]) => refusal && refusal.key !== "notConfirmed" && table.written.has(id),
    );
    expect(misled, "commands that were refused, and written").toEqual([]);
    for (const tab of table.tabs) expect(tab.world.entities).toEqual(world.entities);
  },
);
