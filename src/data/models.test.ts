import { expect, test, vi } from "vitest";

import { Fuzzer } from "../rules/fuzz/testing.ts";
import { decide, historyFor, kindOf, newChapter, PRESETS, same, seenBy } from "../rules/index.ts";
import { say } from "../rules/testing.ts";
import { createData } from "./store/source.ts";

import { testModels } from "./testing.ts";

vi.stubGlobal("CONST", { DOCUMENT_OWNERSHIP_LEVELS: { OBSERVER: 2, OWNER: 3 }, TOKEN_DISPOSITIONS: { FRIENDLY: 1 } });

/** A data model would throw on, or quietly change, a value that it cannot hold. */
function expectStorable(entity) {
  const page = kindOf(entity.ref) === "Beat" && newChapter("page", 1, say);
  const { system, type = "base" } = page ? createData(page, [entity]) : createData(entity);
  const { version: _, log: __, ...kept } = new testModels[kindOf((page || entity).ref)][type](system).toObject();
  if (!same(kept, system)) expect(kept).toStrictEqual(system);
}

function expectLedgerToExplain({ changes, record }) {
  const unexplained = new Map();
  const add = (ref, delta) => unexplained.set(ref, (unexplained.get(ref) ?? 0) + delta);
  for (const { ref, before, after } of changes) add(ref, (after?.points ?? 0) - (before?.points ?? 0));
  for (const { purse, delta } of record.ledger) add(purse, -delta);
  expect(
    [...unexplained].filter(([, delta]) => delta !== 0),
    record.type,
  ).toEqual([]);
}

function expectUndoToRestore(world, { changes, record }) {
  const order = { id: world.newId(), user: world.gm, command: { type: "undo", id: record.id }, dice: [] };
  const undone = decide(world, order, say);
  expect(undone.refusal, record.type).toBeUndefined();
  const left = new Map(undone.changes.map(({ ref, after }) => [ref, after]));
  const right = new Map(changes.map(({ ref, before }) => [ref, before]));
  if (!same([...left], [...right])) expect(left).toEqual(right);
}

test.each(Object.keys(PRESETS))(
  "in a random game under %s, each command can be stored, is in the ledger and can be undone",
  { timeout: 120_000 },
  (preset) => {
    for (let seed = 1; seed <= Number(process.env.FUZZ ?? 1); seed++) {
      const fuzzer = new Fuzzer(preset, 100 + seed);
      const { world } = fuzzer;
      fuzzer.play(1200, (_, give) => {
        const decision = give();
        if (!decision.changes?.length) return;
        for (const { after } of decision.changes) if (after) expectStorable(after);
        expectLedgerToExplain(decision);
        if (decision.record.undoes.length === 0) expectUndoToRestore(world, decision);
        for (const user of world.users().slice(0, 2)) historyFor(seenBy(world, user, say), 1);
        for (const { effects, targets } of fuzzer.all("check")) {
          expect(effects.filter(({ kind }) => kind === "hit").length).toBeLessThanOrEqual(targets.length);
        }
      });
    }
  },
);
