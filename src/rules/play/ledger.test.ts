import fc from "fast-check";
import { expect, it } from "vitest";
import { CAMPAIGN } from "../base/index.ts";
import { undoable } from "../engine/index.ts";
import { sceneInPlay, TILTS } from "../model/index.ts";
import { aspectsInPlay, seenBy } from "../sight/index.ts";
import { say, TestWorld } from "../testing.ts";
import { historyFor } from "./history.ts";

/** Each move makes a command from the world as it stands. `pick` chooses from a list. */
function movesFor(world, pick, npc) {
  const all = (type) => [...world.entities.values()].filter((entity) => entity.type === type);
  const open = (type) => pick(all(type).filter((card) => card.open));
  const closedCheck = () => all("check").findLast((card) => !card.open);
  const aspect = () => pick(aspectsInPlay(world))?.ref;
  const person = () => pick([...world.party(), npc]);
  const flag = () => pick([true, false]);
  const situation = () => sceneInPlay(world)?.ref ?? "";
  const invoke = (check = open("check")) => ({ card: check?.ref, side: pick(check?.sides ?? [])?.id });
  const undo = () => ({ id: pick(undoable(world).slice(0, 6))?.id });
  const resolve = (check = open("check")) => (check ? world.resolution(check.ref) : {});
  return [
    ["points.adjust", () => ({ purse: pick([CAMPAIGN, ...world.party()]), delta: pick([-3, -1, 1]) })],
    ["session.start", () => ({})],
    ["scene.begin", () => ({ name: "Dock" })],
    ["scene.play", () => ({ situation: pick(all("situation"))?.ref })],
    ["scene.end", () => ({ situation: situation() })],
    ["scene.explicit", () => ({ situation: situation(), explicit: true })],
    ["scene.cast", () => ({ situation: situation(), actor: npc, hidden: flag() })],
    ["scene.keepCard", () => ({ situation: situation(), card: "", keep: true })],
    ["scene.returnCard", () => ({ card: pick(world.get(CAMPAIGN).kept)?.id })],
    ["aspect.add", () => ({ to: pick(["", "", person()]), text: "Fog", tilt: pick(TILTS), hidden: flag() })],
    ["aspect.tilt", () => ({ aspect: aspect(), tilt: pick(TILTS) })],
    ["aspect.move", () => ({ aspect: aspect(), to: pick(["", CAMPAIGN, person()]) })],
    ["aspect.remove", () => ({ aspect: aspect() })],
    ["check.start", () => ({ actor: person(), roll: true, difficulty: pick([-5, 5]) })],
    ["check.start", () => ({ actor: person(), roll: true, difficulty: 5 })],
    ["roll.invoke", () => ({ ...invoke(), aspect: aspect() })],
    ["roll.invoke", () => ({ ...invoke(), text: "Smoke" })],
    ["roll.takeBack", (check = open("check")) => ({ card: check?.ref, entry: check?.entries.at(-1)?.id })],
    ["check.resolve", resolve],
    ["check.resolve", resolve],
    ["check.reopen", () => ({ card: closedCheck()?.ref, side: closedCheck()?.targets[0].side })],
    ["compel.offer", () => ({ who: person(), aspect: aspect() })],
    ["compel.answer", () => ({ card: open("compel")?.ref, accept: flag() })],
    ["compel.withdraw", () => ({ card: open("compel")?.ref })],
    ["question.ask", () => ({ text: "A window?" })],
    ["question.rule", () => ({ card: open("question")?.ref, ruling: "priced" })],
    ["question.pay", () => ({ card: open("question")?.ref })],
    ["bargain.offer", () => ({ card: closedCheck()?.ref, price: "" })],
    ["bargain.answer", () => ({ card: open("bargain")?.ref, take: true })],
    ["undo", undo],
    ["undo", undo],
    ["undo", undo],
  ];
}

const steps = fc.array(fc.array(fc.noBias(fc.nat(9999)), { minLength: 8, maxLength: 8 }), {
  minLength: 90,
  maxLength: 120,
});

const COMMON = ["byHand", "dealt", "invoke", "takeBack", "compelAccepted", "detail", "bargain", "undo"];

it.each([
  ["bowl", ["framing"]],
  ["refresh", ["newScene", "refresh", "owed", "compelProposed", "compelWithdrawn", "compelRefused"]],
])(
  "under the %s no balance goes negative, and none changes without a recorded cause",
  (economy, particular) => {
    const causes = new Set();
    const property = fc.property(steps, (script) => {
      const world = new TestWorld("aspectsOnly", { economy, refusalCost: economy === "bowl" ? 0 : 1 });
      const players = [world.player("Ann"), world.player("Ben")];
      const npc = world.npc("Guard");
      for (const owner of [npc, ...world.party()]) world.aspect(owner, "Proud");
      const purses = [CAMPAIGN, ...world.party()];
      const balances = () => purses.map((purse) => world.get(purse).points);

      for (const numbers of script) {
        let used = 0;
        const pick = (list) => list[numbers[used++ % numbers.length] % list.length];
        const [type, input] = pick(movesFor(world, pick, npc));
        const user = pick([world.gm, ...players]);
        const command = { type, ...input() };
        const before = balances();
        let { record } = world.try(user, command);
        record ??= world.try(world.gm, command).record;

        const ledger = record?.ledger ?? [];
        const moved = (ref) => ledger.reduce((sum, { purse, delta }) => sum + (purse === ref ? delta : 0), 0);
        expect(balances(), type).toEqual(purses.map((purse, index) => before[index] + moved(purse)));
        expect(Math.min(...balances()), type).toBeGreaterThanOrEqual(0);
        if (purses.some(moved)) expect(world.log()[0], type).toBe(record);
        for (const { cause } of ledger) causes.add(cause);
      }
      for (const { what, undoable: listed } of historyFor(seenBy(world, world.gm, say), 200))
        if (listed) expect(what).not.toBe("");
    });
    fc.assert(property, { seed: 4, numRuns: 30 });
    expect([...causes], "the causes that the sequences reach").toEqual(
      expect.arrayContaining([...COMMON, ...particular]),
    );
  },
  60_000,
);
