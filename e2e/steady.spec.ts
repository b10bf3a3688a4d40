import { director, idOf } from "./guards/stage.ts";
import { seats } from "./play.ts";
import { theTable } from "./scenes.ts";
import { expect, test } from "./table.ts";

test.use({ viewport: { width: 1366, height: 768 } });

/** Notes where each control of the card in view is. The result lists those that have moved since. */
async function mark(card) {
  const before = await card.evaluateHandle(
    (root) => new Map([...root.querySelectorAll("button, input")].map((each) => [each, each.getBoundingClientRect()])),
  );
  return () =>
    before.evaluate((places) =>
      [...places].flatMap(([control, { right, y }]) => {
        const now = control.getBoundingClientRect();
        const still = !control.isConnected || Math.hypot(now.right - right, now.y - y) < 1;
        return still ? [] : `${control.ariaLabel ?? control.textContent.trim()}: ${now.right - right}, ${now.y - y}`;
      }),
    );
}

test("an invoke moves no control of a contest, a challenge, an initiative check or an exchange", async ({ table }) => {
  const [gm] = await seats(table, ["gm"], "combat", { folded: true });
  const { give, get, actor, item, encounter, combatant, sides } = director(gm);
  const [wren, bram, guard] = [await actor("Wren"), await actor("Bram"), await actor("Railway Guard")];
  const best = async (who) => [idOf(await item(who, "Agility")), idOf(await item(who, "Covertly"))];
  await give("scene.begin", { name: "The Roof" });
  for (const text of ["Blinding Smoke", "A Loose Coupling"]) await give("aspect.add", { text });
  const scene = await actor("The Roof");
  await give("points.adjust", { purse: "Actor.fourfoldCampaign", delta: 9 });
  await give("points.adjust", { purse: wren, delta: 9 });

  async function invokeOn(card: string): Promise<void> {
    const shown = theTable(gm).locator(`.ff-in-view > [data-key="${card}"]`);
    await expect(shown.locator(".ff-die").first()).toBeVisible();
    const side = await get(`fromUuidSync("${card}").system.sides.findLast(({ who }) => who === "${wren}").id`);
    for (const name of ["Blinding Smoke", "A Loose Coupling"]) {
      const moved = await mark(shown);
      await give("roll.invoke", { card, side, aspect: await item(scene, name) });
      await expect(shown.locator(".ff-trail", { hasText: name })).toBeVisible();
      expect.soft(await moved(), await shown.getAttribute("class")).toEqual([]);
    }
  }

  const contest = await give("contest.start");
  await give("contest.roll", { card: contest, actor: wren, traits: await best(wren) }, -4);
  await invokeOn(contest);
  await give("contest.cancel", { card: contest });

  const challenge = await give("challenge.start");
  for (const name of ["Uncouple the car", "Hold on", "Jump"])
    await give("challenge.addTask", { card: challenge, name });
  const task = await get(`fromUuidSync("${challenge}").system.tasks[0].id`);
  await give("challenge.roll", { card: challenge, task, actor: wren, traits: await best(wren) }, -3);
  await invokeOn(challenge);
  await give("challenge.cancel", { card: challenge });

  const fight = await encounter();
  await give("roster.add", { encounter: fight, actors: [wren, bram, guard] });
  await invokeOn(await give("initiative.checkAll", { encounter: fight, npcsOnly: false }, -3, 0, 0));
  await give("encounter.end", { encounter: fight });

  const brawl = await encounter();
  await give("encounter.set", { encounter: brawl, order: "simultaneous" });
  await give("roster.add", { encounter: brawl, actors: [wren, bram, guard] });
  const card = await give("encounter.start", { encounter: brawl });
  const members = (await Promise.all([wren, bram, guard].map(combatant))).map(idOf);
  await give("exchange.declare", { card, members, action: "attack", spread: true });
  await give("exchange.roll", { card, sides: await sides(card) }, -3, 1, 1);
  await invokeOn(card);
});
