import { setTimeout as sleep } from "node:timers/promises";
import { examplesOf } from "../src/rules/fuzz/examples/testing.ts";
import { TYPES } from "../src/rules/fuzz/testing.ts";
import { PRESETS } from "../src/rules/index.ts";
import { seats, useRules } from "./play.ts";
import { Audit } from "./soak/audit.ts";
import { giveExample, stageExample } from "./soak/drills.ts";
import { play, seeded } from "./soak/hands.ts";
import { deleteOne, heldBy, interrupt, plantSecret, raceForHit, recast, restage, undoOne } from "./soak/stage.ts";
import { economise, isAtRest, persist, reloadTab, unlessReloaded } from "./soak/tabs.ts";
import { expect, ready, test } from "./table.ts";
import { TRAIT_OPTIONS } from "./trait-options.ts";

/** `SOAK=10000 SOAK_SEED=7` plays a long game. The seed fixes every choice, but not how the seats' clicks interleave. */
const COMMANDS = Number(process.env.SOAK ?? 140);
const SEED = Number(process.env.SOAK_SEED ?? 1);
/** A long run goes on after a broken promise, and must see every type of command take effect. */
const LONG = COMMANDS > 1000;
const SEATS = ["gm", "gm", "player1", "player2", "player3", "player4", "player5"] as const;
/** What the GM does in turn, one with each fault. */
const INTERRUPTIONS = ["hide", "undo", "stepBack", "endEncounter", "undo", "hide", "endScene", "cut"];
const presets = Object.keys(PRESETS);
/** Commands under one preset before the next. */
const LEG = Math.min(300, Math.ceil(COMMANDS / presets.length));
/** The most controls that a player works in one go. Redraws are most of the cost, and commands in a burst share them. */
const BURST = LONG ? 6 : 1;

/** Each fault is begun while the seats play, and is over when its promise resolves. */
function faultsFor({ faults }, pages, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const gmTab = () => ({ seat: "gm", tab: pick([0, 1]) });
  const deleting = (kind) => () => deleteOne(pick(pages.slice(0, 2)), kind, random());

  const dropping = (target, moment) => async () => {
    const away = random() * 1500;
    await Promise.race([faults.cut(target(), moment), sleep(2000)]);
    await sleep(away);
    faults.clear();
  };
  const reloading = (from, to) => () => reloadTab(pick(pages.slice(from, to)));
  /** The fault is over when the write that it spoiled has been taken back. */
  const spoiling = (begin) => async () => {
    void begin();
    await sleep(2000);
    faults.clear();
    await sleep(1000);
    await Promise.all([0, 1].map((seat) => persist(() => pages[seat])));
  };
  const light = {
    delay: () => faults.delay(pick(SEATS), random() * 1000, { times: 3 }),
    lostPacket: () => faults.drop(pick(SEATS)),
    doubledPacket: () => faults.duplicate(pick(SEATS), { times: 3 }),
    deletedMessage: deleting("message"),
    deletedAspect: deleting("aspect"),
  };
  const heavy = {
    flushedChat: deleting("chat"),
    deletedActor: deleting("actor"),
    deletedToken: deleting("token"),
    playerReloads: reloading(2, SEATS.length),
    gmReloads: reloading(0, 2),
    gmTabDrops: dropping(gmTab, "now"),
    moduleVetoesInHook: spoiling(() => faults.veto("gm", "ChatMessage")),
    moduleVetoesInDocument: spoiling(() => faults.veto("gm", "ChatMessage", "document")),
    batchStopsPartWay: spoiling(() => faults.failBatch("gm", pick([1, 2, -1]))),
    batchIsOnlyEchoed: spoiling(() => faults.failBatch("gm", pick([1, 2, -1]), "checking")),
    gmTabFreezes: async () => {
      await Promise.race([faults.freeze(gmTab()), sleep(2000)]);
      await sleep(2000 + random() * 8000);
      faults.clear();
    },
    gmDrops: dropping(() => "gm", "now"),
    gmDropsBeforeWriting: dropping(() => "gm", "before-batch"),
    gmDropsAfterWriting: dropping(() => "gm", "before-ack"),
  };
  const deck = [...Object.entries(light), ...Object.entries(heavy)];
  // Every kind comes up once before chance has its say.
  const first = deck.map((fault) => ({ fault, rank: random() })).toSorted((a, b) => a.rank - b.rank);
  return {
    kinds: deck.length,
    ofTheLine: () => pick([light.delay, light.lostPacket, light.doubledPacket]),
    next: () => first.pop()?.fault ?? pick(Object.entries(random() < 0.8 ? light : heavy)),
  };
}

test.use({ world: "empty", screenshot: "off" });

test("five players and two GM tabs play through every fault, and nothing is lost or doubled", async ({ table }) => {
  test.setTimeout(600_000 + COMMANDS * 1000);
  // Foundry itself reports a write to a document that was deleted while the write was on its way.
  table.expectError(/^\w+: (Error: )?\w+ "\w+" does not exist!/);
  table.expectError(/The database failed/);
  // The browser reports what a tab sends as its connection is cut.
  table.expectError(/WebSocket is already in CLOSING or CLOSED state/);
  // The search holds up the server, so it comes before anyone connects. The hands are sure to come to `undo`.
  const examples = examplesOf(LONG ? TYPES.filter((type) => type !== "undo") : ["move.back"], SEED);
  const began = Date.now();
  const random = seeded(SEED);
  const audit = new Audit(table.sandbox);
  const pages = await seats(table, [...SEATS]);
  if (LONG) for (const page of pages) await economise(page);
  const faults = faultsFor(table.sandbox, pages, random);
  const gap = Math.min(50, COMMANDS / (faults.kinds + 1));
  const tally = { sent: 0, faults: 0, drills: 0, crashes: 0 };
  const broken: string[] = [];
  const unseen = () => TYPES.filter((type) => !audit.types.has(type));
  const met = new Set<string>();
  /** How many commands the faults so far were due at. */
  let faulted = 0;
  let burst = 1;
  const asGm = (step) => persist(() => pages[0], step);

  // Chromium itself crashes a tab now and then. Its user opens another, and the game must be whole all the same.
  for (const [seat, page] of pages.entries()) {
    page.on("crash", async () => {
      tally.crashes++;
      await page.close();
      pages[seat] = await table.seat(SEATS[seat]);
    });
  }

  async function expectAgreement(): Promise<void> {
    table.sandbox.faults.clear();
    await expect(async () => {
      for (const page of pages) await ready(page);
      // A command that still waits for a referee would land in the middle of the next staging.
      expect(await Promise.all(pages.map(isAtRest)), "tabs at rest").not.toContain(false);
      const [first, ...others] = await Promise.all(pages.map(heldBy));
      for (const other of others) expect(other).toBe(first);
      audit.catchUp();
      for (const { _id, type, system } of Object.values(JSON.parse(first))) {
        if (type === "character" || type === "campaign") expect(system.points).toBe(audit.points.get(_id));
      }
    }).toPass({ timeout: 90_000, intervals: [200] });
    for (const page of pages.slice(2)) {
      const shown = (await unlessReloaded(page.evaluate<string>("document.body.innerHTML"))) ?? "";
      audit.catchUp();
      for (const secret of audit.secrets.values())
        if (shown.includes(secret)) audit.broken.push(`a player read ${secret}`);
    }
    for (const finding of audit.broken.splice(0)) note(finding);
  }

  function note(finding): void {
    if (!LONG) throw finding instanceof Error ? finding : new Error(finding);
    broken.push(`After ${tally.sent} commands: ${String(finding).slice(0, 1500)}`);
    console.log(broken.at(-1));
    audit.startAfresh();
  }

  /** Gives a command from a state in which it works. A late command may spoil that state, so it has three tries. */
  async function drill(type: string, example): Promise<void> {
    for (let tries = 0; tries < 3 && !audit.types.has(type); tries++) {
      await asGm((gm) => stageExample(gm, example));
      await expectAgreement();
      if (LONG && tries === 0) faults.ofTheLine()();
      await giveExample(pages, example);
      await expectAgreement();
      tally.drills++;
    }
  }

  async function playLeg(leg: number, preset: string): Promise<void> {
    await asGm((gm) => useRules(gm, preset, preset === "condensed" ? TRAIT_OPTIONS : {}));
    await asGm(restage);
    await asGm((gm) => plantSecret(gm, `Secret of leg ${leg}.`));
    if (leg === 0) {
      // A short run may see no hit and no undo by chance. No fault has been injected yet.
      await raceForHit(pages);
      await expect.poll(() => (audit.catchUp(), audit.counts.hits)).toBe(1);
      await expectAgreement();
      await undoOne(pages[0]);
      await expect.poll(() => (audit.catchUp(), [...audit.types])).toContain("undo");
    }
    const goal = tally.sent + LEG;
    let idle = 0;
    const { written } = audit.counts;
    // Commands that race, or that find no GM, are refused. Each preset must also see some take effect.
    while (tally.sent < goal || audit.counts.written < written + 5) {
      const due = tally.sent >= faulted + gap;
      if (due) faulted += gap;
      const [kind, begin] = due ? faults.next() : [];
      let over = !due;
      if (due) await interrupt(pages[0], INTERRUPTIONS[tally.faults % INTERRUPTIONS.length], random());
      const fault = Promise.resolve(begin?.()).finally(() => (over = true));
      do {
        const went = Date.now();
        const stretch = leg + Math.floor(tally.sent / 60);
        const sent = await Promise.all(
          pages.map((page, seat) => {
            const roving = seat >= 2 && ["sheet", "chat", "table"][(seat + stretch) % 5];
            return play(page, random, (seat < 2 ? 2 : 1) * burst, seat === 1 ? ["table", "chat"] : [roving || ""]);
          }),
        );
        tally.sent += sent.reduce((sum, each) => sum + each);
        audit.catchUp();
        // On a busy machine large bursts would expire in the referee's queue, and prove nothing.
        if (!due) burst = Date.now() - went > 3000 ? Math.ceil(burst / 2) : Math.min(BURST, burst + 1);
        idle = sent.some(Boolean) ? 0 : idle + 1;
        expect(idle, "goes in a row in which nobody could give a command").toBeLessThan(500);
        if (idle) await sleep(100);
        // oxlint-disable-next-line no-unmodified-loop-condition
      } while (!over);
      await fault;
      if (!due) continue;
      tally.faults++;
      met.add(kind);
      if (kind !== "deletedActor") continue;
      await expectAgreement();
      await asGm(recast);
    }
    await expectAgreement();
  }

  for (let leg = 0; tally.sent < COMMANDS || leg < presets.length || met.size <= faults.kinds / 2; leg++) {
    const preset = presets[leg % presets.length];
    await playLeg(leg, preset).catch(note);
    // Once the hands have met every preset, what they have not come to is drilled.
    if (leg === presets.length - 1) {
      const types = LONG ? unseen() : [...examples.keys()];
      for (const [type, example] of examples) await drill(type, example).catch(note);
      expect
        .soft(
          types.filter((type) => !audit.types.has(type)),
          "commands that never took effect",
        )
        .toEqual([]);
    }
    const seconds = Math.round((Date.now() - began) / 1000);
    const figures = { seed: SEED, preset, seconds, ...tally, ...audit.counts, types: audit.types.size };
    const left = unseen().length < 20 ? unseen() : unseen().length;
    if (process.env.SOAK)
      console.log(
        JSON.stringify({
          ...figures,
          left,
          errors: [...new Set(table.errors.map((error) => error.replace(/^\w+: |"\w{16}"/g, "").slice(0, 400)))],
        }),
      );
  }
  expect(broken).toEqual([]);
  expect(audit.counts.written).toBeGreaterThan(COMMANDS / 5);
  expect(tally.crashes, "tabs that crashed").toBeLessThanOrEqual(1);
});
