import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Fuzzer } from "../rules/fuzz/testing.ts";
import { pick, PRESETS, same } from "../rules/index.ts";
import { TestWorld } from "../rules/testing.ts";
import { TIMING } from "./ports.ts";
import { Referee } from "./referee.ts";
import { applySteps, testStore } from "./testing.ts";

function copyOfWorld({ rules, records, intent, users, party, entities }) {
  const copy = Object.assign(new TestWorld(), { rules, records, intent, users, party });
  for (const entity of entities.values()) copy.put(entity);
  return copy;
}

const ASSISTANT = { id: "assistant", name: "Assistant", gm: true, character: "" };

/** The browser's soak without the browser: each tab has its own late copy of the world, and time is simulated. */
class Table {
  readonly fuzzer;
  readonly tabs = new Set();
  readonly broken = [];
  readonly written = new Set();
  readonly attempted = new Set();
  readonly faults = { veto: 0, partial: 0, echo: 0, freeze: 0 };
  /** What the server holds. The fuzzer's world gets only the commands that land whole. */
  readonly stored;
  seat = "";
  #suspect = false;
  #opened = 0;

  constructor(fuzzer) {
    this.fuzzer = fuzzer;
    this.stored = copyOfWorld(fuzzer.world);
  }

  /** One direction of a connection: late by up to a second, and in order. */
  #line() {
    let free = 0;
    return (deliver, hold = 0) => {
      const { random } = this.fuzzer;
      free = Math.max(free, Date.now() + hold + (random() < 0.2 ? random() * 1000 : 10));
      setTimeout(() => deliver(), free - Date.now());
    };
  }

  broadcast(deliver, sender) {
    for (const tab of this.tabs) if (tab !== sender) tab.down(() => this.tabs.has(tab) && deliver(tab));
  }

  #check(changes, record) {
    const { world } = this.fuzzer;
    if (this.written.has(record.id)) this.broken.push(`${record.type} was written twice`);
    const stale = ({ ref, before, fields }) =>
      before && !same(pick(world.get(ref) ?? {}, fields), pick(before, fields));
    if (changes.some(stale) || record.seq !== this.written.size + 1) this.broken.push(`${record.type} was stale`);
    if (this.#suspect && !same(Object.fromEntries(this.stored.entities), Object.fromEntries(world.entities)))
      this.broken.push(`${record.type} was written on what a failed batch had left`);
    this.#suspect = false;
    if (changes.length > 0) this.attempted.add(record.id);
  }

  /** Now and then a module vetoes one step, the server stops part way, or it stores nothing and echoes the rest. */
  #write(tab, steps) {
    const { world, random } = this.fuzzer;
    const { record } = steps.at(-1) ?? {};
    const changes = steps.flatMap(({ change }) => change ?? []);
    if (record) this.#check(changes, record);
    const fault = record && random() < 0.06 && this.fuzzer.pick(tab.vetoed ? ["veto"] : ["partial", "echo"]);
    const at = 1 + Math.floor(random() * (steps.length - 1));
    const kept = !fault ? steps : fault === "partial" ? steps.slice(0, at) : steps.toSpliced(at, 1);
    if (fault) this.faults[fault]++;
    this.#suspect ||= !!fault;
    if (fault === "echo") tab.down(() => applySteps(tab.world, kept));
    else {
      applySteps(this.stored, kept);
      this.broadcast((each) => {
        applySteps(each.world, kept);
        each.referee.logChanged();
      });
    }
    if (record && !fault) {
      this.written.add(record.id);
      world.apply(changes, record);
    }
    return fault ? "part" : "whole";
  }

  /** The tab hears nothing for a while, and its user does nothing. */
  freeze(tab) {
    const time = this.fuzzer.pick([3000, 12_000, 25_000]);
    tab.wakes = Date.now() + time + 2000;
    tab.down(() => {}, time);
    this.faults.freeze++;
  }

  open(user, finished) {
    const { random } = this.fuzzer;
    const tab = { id: `tab${this.#opened++}`, user, seat: this.seat, up: this.#line(), down: this.#line() };
    tab.world = copyOfWorld(this.stored);
    // Nothing shows a veto to a later referee, so a tab with such a module stays until it has dealt with it.
    tab.vetoed = random() < 0.3;
    const connected = () => this.tabs.has(tab);
    // A write that was sent still lands after its tab has gone, and is then never acknowledged.
    const write = (apply) =>
      new Promise((done) =>
        tab.up(() => {
          const result = apply();
          tab.down(() => connected() && done(result));
        }),
      );
    const store = testStore(tab.world, (steps) => write(() => this.#write(tab, steps)));
    tab.referee = new Referee(store, {
      tab: tab.id,
      user: user.id,
      connected,
      gms: () => ["gm", ASSISTANT.id],
      now: () => Date.now(),
      catchUp: () => write(() => {}),
      restart: () => this.reload(tab),
      keep: () => {},
      kept: () => undefined,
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
    tab.referee.start(finished);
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
  "under %s, through delays, lost and doubled packets, reloads, frozen tabs and failed batches, a command is written once and on fresh state",
  { timeout: 600_000 },
  async (preset) => {
    const fuzzer = new Fuzzer(preset, Number(process.env.SOAK_SEED ?? 1));
    const { world, players, random } = fuzzer;
    players.push(...["Cy", "Di", "Ed"].map((name) => world.player(name)));
    world.records = [];
    const users = [...world.users(), ASSISTANT];
    world.users = () => users;
    const table = new Table(fuzzer);
    for (const user of [world.gm, world.gm, ASSISTANT, ...players]) table.open(user);
    const answers = new Map();
    while (table.written.size < EACH && table.broken.length === 0) {
      const found = fuzzer.working(fuzzer.nextType(), [world.gm, world.gm, ...players]);
      const tab = fuzzer.pick([...table.tabs].filter(({ user }) => user === found?.user));
      if (!tab || tab.wakes > Date.now() || found.command.type === "encounter.end") {
        await vi.advanceTimersByTimeAsync(500);
        continue;
      }
      const id = world.newId();
      void tab.referee.submit(id, found.command, found.dice).then((refusal) => answers.set(id, refusal));
      const victim = fuzzer.pick([...table.tabs].filter(({ user }) => user.gm || random() < 0.2)) ?? tab;
      if (!victim.vetoed && random() < 0.05) table.reload(victim);
      else if (!victim.vetoed && victim !== tab && random() < 0.02) table.freeze(victim);
      // Users wait when nothing answers.
      await vi.advanceTimersByTimeAsync(
        random() * 1200 * (1 + 2 * [...table.tabs].filter(({ wakes }) => wakes > Date.now()).length),
      );
    }
    await vi.advanceTimersByTimeAsync(2 * TIMING.giveUp);
    table.open(world.gm);
    await vi.advanceTimersByTimeAsync(TIMING.giveUp);

    expect(table.broken).toEqual([]);
    const misled = [...answers].filter(
      ([id, refusal]) => refusal && refusal.key !== "notConfirmed" && table.written.has(id),
    );
    expect(misled, "commands that were refused, and written").toEqual([]);
    const hollow = [...answers].filter(
      ([id, refusal]) => !refusal && table.attempted.has(id) && !table.written.has(id),
    );
    expect(hollow, "commands that were confirmed, and taken back").toEqual([]);
    expect(Object.values(table.faults).filter(Boolean)).not.toEqual([]);
    for (const tab of table.tabs) expect(tab.world.entities).toEqual(world.entities);
  },
);
