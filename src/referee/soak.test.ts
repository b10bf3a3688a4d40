import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { blankFaces } from "../rules/base/index.ts";
import { examplesOf, worldOfExample } from "../rules/fuzz/examples/testing.ts";
import { Fuzzer, TYPES } from "../rules/fuzz/testing.ts";
import { pick, PRESETS, rehearse, same } from "../rules/index.ts";
import { sightOf } from "../rules/sight/testing.ts";
import { say, TestWorld } from "../rules/testing.ts";
import { TIMING } from "./ports.ts";
import { Referee } from "./referee.ts";
import { applySteps, testStore } from "./testing.ts";

function copyOfWorld({ rules, records, intent, users, party, owners, entities }) {
  const copy = Object.assign(new TestWorld(), { rules, records, intent, users, party, owners });
  for (const entity of entities.values()) copy.put(entity);
  return copy;
}

const ASSISTANT = { id: "assistant", name: "Assistant", gm: true, character: "" };

/** The types of command that have taken effect at any table. */
const effective = new Set();

/** The browser's soak without the browser: each tab has its own late copy of the world, and time is simulated. */
class Table {
  readonly fuzzer;
  /** The world with only the commands that have landed whole. */
  readonly world;
  readonly tabs = new Set();
  readonly broken = [];
  readonly written = new Set();
  readonly attempted = new Set();
  readonly faults = { veto: 0, partial: 0, echo: 0, freeze: 0 };
  readonly answers = new Map();
  /** The texts of the hidden aspects that no write has revealed. */
  readonly secrets = new Set();
  /** What the server holds. */
  readonly stored;
  seat = "";
  #suspect = false;
  #opened = 0;

  constructor(fuzzer, world) {
    this.fuzzer = fuzzer;
    this.world = world;
    const seated = world.users();
    const users = [...seated, ASSISTANT];
    Object.assign(world, { records: [], users: () => users });
    this.stored = copyOfWorld(world);
    for (const user of [seated[0], ASSISTANT, ...seated]) this.open(user);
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
    const { world } = this;
    if (this.written.has(record.id)) this.broken.push(`${record.type} was written twice`);
    const stale = ({ ref, before, fields }) =>
      before && !same(pick(world.get(ref) ?? {}, fields), pick(before, fields));
    if (changes.some(stale) || record.seq !== this.written.size + 1) this.broken.push(`${record.type} was stale`);
    if (this.#suspect && !same(Object.fromEntries(this.stored.entities), Object.fromEntries(world.entities)))
      this.broken.push(`${record.type} was written on what a failed batch had left`);
    this.#suspect = false;
    if (changes.length > 0) this.attempted.add(record.id);
    for (const { ref, before, after } of changes) {
      if (after?.type === "aspect" && !after.hidden) this.secrets.delete(after.name);
      // Showing the players an entry of the story gives it away on purpose.
      if (record.type === "story.hide" && after?.hidden === false) this.secrets.delete(after.told?.aspect);
      if (!before || !["character", "campaign"].includes(after?.type)) continue;
      const shown = record.ledger.reduce((sum, { purse, delta }) => sum + (purse === ref ? delta : 0), 0);
      if (after.points < 0 || after.points - before.points !== shown)
        this.broken.push(`${record.type} moved points that the ledger does not show`);
    }
  }

  /** Notes any secret that is in what a player is given. */
  read(given) {
    const text = JSON.stringify(given);
    for (const secret of this.secrets) {
      const at = text.indexOf(secret);
      if (at >= 0) this.broken.push(`a player read ${text.slice(Math.max(0, at - 300), at + secret.length)}`);
    }
  }

  /** Now and then a module vetoes one step, the server stops part way, or it stores nothing and echoes the rest. */
  #write(tab, steps) {
    const { random } = this.fuzzer;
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
      effective.add(record.type);
      this.world.apply(changes, record);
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

  /** Gives a command from one of its user's tabs, if one is awake. Time then passes, and someone's tab may reload or freeze. */
  async give({ user, command, dice }) {
    const { fuzzer } = this;
    const { random } = fuzzer;
    const tab = fuzzer.pick([...this.tabs].filter((each) => each.user.id === user?.id));
    if (!tab || tab.wakes > Date.now()) {
      await vi.advanceTimersByTimeAsync(500);
      return;
    }
    const id = this.world.newId();
    void tab.referee.submit(id, command, dice).then((refusal) => {
      if (!user.gm) this.read(refusal);
      return this.answers.set(id, refusal);
    });
    const victim = fuzzer.pick([...this.tabs].filter((each) => each.user.gm || random() < 0.2)) ?? tab;
    if (!victim.vetoed && random() < 0.05) this.reload(victim);
    else if (!victim.vetoed && victim !== tab && random() < 0.02) this.freeze(victim);
    // Users wait when nothing answers.
    await vi.advanceTimersByTimeAsync(
      random() * 1200 * (1 + 2 * [...this.tabs].filter(({ wakes }) => wakes > Date.now()).length),
    );
  }

  /** Lets all that is under way finish, and checks every promise. */
  async expectWhole() {
    await vi.advanceTimersByTimeAsync(2 * TIMING.giveUp);
    this.open(this.world.users()[0]);
    await vi.advanceTimersByTimeAsync(TIMING.giveUp);

    expect(this.broken).toEqual([]);
    const misled = [...this.answers].filter(
      ([id, refusal]) => refusal && refusal.key !== "notConfirmed" && this.written.has(id),
    );
    expect(misled, "commands that were refused, and written").toEqual([]);
    const hollow = [...this.answers].filter(
      ([id, refusal]) => !refusal && this.attempted.has(id) && !this.written.has(id),
    );
    expect(hollow, "commands that were confirmed, and taken back").toEqual([]);
    for (const tab of this.tabs) expect(tab.world.entities).toEqual(this.world.entities);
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
const SEED = Number(process.env.SOAK_SEED ?? 1);

test.each(Object.keys(PRESETS))(
  "under %s, through delays, lost and doubled packets, reloads, frozen tabs and failed batches, a command is written once and on fresh state, and no secret is shown",
  { timeout: 600_000 + EACH * 1000 },
  async (preset) => {
    const fuzzer = new Fuzzer(preset, SEED);
    const { world, players } = fuzzer;
    players.push(...["Cy", "Di", "Ed"].map((name) => world.player(name)));
    const table = new Table(fuzzer, world);
    let guarded = 0;
    for (let step = 0; table.written.size < EACH && table.broken.length === 0; step++) {
      if (step % 40 === 0) {
        const text = `Secret ${step}.`;
        table.secrets.add(text);
        await table.give({ user: world.gm, command: { type: "aspect.add", text, hidden: true }, dice: [] });
      }
      // An undo names a record, so there is no example of one to fall back on.
      const type = step % 10 === 5 && !effective.has("undo") ? "undo" : fuzzer.nextType();
      const found = fuzzer.working(type, [world.gm, world.gm, ...players]);
      // Only Foundry's own controls could make another.
      await table.give(found && found.command.type !== "encounter.end" ? found : {});
      const reader = step % 10 === 0 && fuzzer.pick([...table.tabs].filter(({ user }) => !user.gm));
      if (!reader) continue;
      table.read(sightOf(reader.world, reader.user));
      if ([...reader.world.entities.values()].some(({ name }) => table.secrets.has(name))) guarded++;
    }
    await table.expectWhole();
    expect(Object.values(table.faults).filter(Boolean)).not.toEqual([]);
    expect(guarded, "times that a player's tab held a secret as it was read").toBeGreaterThan(0);
  },
);

test("each type of command that those games did not come to takes effect too", { timeout: 600_000 }, async () => {
  const fuzzer = new Fuzzer("fourfold", SEED);
  // Finding a state for every type takes too long for a short run.
  const types = process.env.SOAK ? TYPES.filter((type) => !effective.has(type)) : ["pc.finish", "move.back"];
  for (const [type, example] of examplesOf(types, SEED)) {
    for (let tries = 0; tries < 10 && !effective.has(type); tries++) {
      const table = new Table(fuzzer, worldOfExample(example));
      for (const step of example.steps) {
        const user = table.world.users().find(({ id }) => id === step.user);
        const dice = rehearse(table.world, user, step.command, say).rolls.map(blankFaces);
        await table.give({ user, command: step.command, dice });
        await vi.advanceTimersByTimeAsync(TIMING.giveUp);
      }
      await table.expectWhole();
    }
  }
  expect(types.filter((type) => !effective.has(type))).toEqual([]);
});
