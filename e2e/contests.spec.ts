import { cast, expectAccessible } from "./cast.ts";
import { button, chip, choose, lastCard, openCheck, roll, seats, tracker, useRules, write } from "./play.ts";
import { expect, openTab, test } from "./table.ts";

test.describe.configure({ timeout: 180_000 });
test.use({ world: "empty" });

const contest = (page) => tracker(page).locator(".ff-contest-card");
const challenge = (page) => tracker(page).locator(".ff-challenge-card");
const group = (scope, name) => scope.getByRole("group", { name, exact: true });

async function begin(table) {
  const [gm] = await seats(table, ["gm"]);
  await useRules(gm, "condensed");
  await cast(gm, ["Ana", "Bo"], ["Rex"]);
  return [gm, ...(await seats(table, ["player1", "player2"]))];
}

test("a contest keeps the score, through a twist, a failed advantage and a threat", async ({ table }) => {
  const [gm, ana, bo] = await begin(table);
  await expect(button(tracker(ana), "Contest")).toHaveCount(0);
  await button(tracker(gm), "Contest").click();
  await button(contest(gm), "Set up").click();
  await write(contest(gm), "Name the contest", "Across the Burning Bridge");
  await choose(group(contest(gm), "Set up Opposition"), "Add someone…", "Rex");
  await button(group(contest(gm), "Set up Opposition"), "Threat").click();
  await expect(group(contest(bo), "Opposition")).toContainText("Rex · Threat");
  await button(contest(gm), "Set up").click();

  async function exchange(ours, theirs, verdict) {
    await roll(button(contest(ana), "Athletics 3"), ours);
    await roll(group(contest(gm), "Roll for Opposition").locator(".ff-singles button"), theirs);
    await expect(contest(gm)).toContainText(verdict);
  }

  async function score(round) {
    await button(contest(gm), "Score the exchange").click();
    for (const page of [ana, bo]) await expect(contest(page)).toContainText(`Exchange ${round + 1}`);
  }

  await test.step("a tie is a twist", async () => {
    await exchange(0, 1, "A tie: no victory, and a twist");
    await score(1);
    await write(contest(gm), /Name it/, "The Ropes Catch Fire");
    await expect(contest(ana)).toContainText("The Ropes Catch Fire");
  });

  await test.step("a failed advantage is paid for, and the threat hits both", async () => {
    await button(contest(bo), "Advantage first").click();
    await expect(contest(bo)).toContainText("If it fails");
    await roll(button(contest(bo), "Athletics 3"), -3);
    await button(openCheck(bo), "Take the failure").click();
    await expect(contest(ana)).toContainText("the roll is forfeited");
    await button(contest(ana), "Keep the roll, and give them a free invoke").click();
    await exchange(-1, 1, "A victory for Opposition");
    await score(2);
    await button(group(contest(ana), "1-shift hit on Ana"), /^Mark 1/)
      .first()
      .click();
    await button(group(contest(bo), "1-shift hit on Bo"), /^Mark 1/)
      .first()
      .click();
    await expect(contest(gm)).toContainText("Bo marks 1 stress.");
  });

  await test.step("help and an invoke make it style, and the third victory wins", async () => {
    await exchange(0, 1, "A tie");
    await button(contest(bo), "Help with Bo, +1").click();
    await chip(contest(ana), "Ana’s Knack").click();
    await expect(contest(gm)).toContainText("Two victories for PCs");
    await expectAccessible(gm);
    await score(3);
    await expect(group(contest(bo), "PCs").getByRole("img", { name: "Victories: 2 of 3" })).toBeVisible();
    await exchange(0, 0, "A victory for PCs");
    await button(contest(gm), "Score the exchange").click();
    await expect(contest(ana)).toHaveCount(0);
    await openTab(ana, "chat");
    await expect(ana.locator("#chat .ff-contest-card")).toContainText("Won by PCs");
  });
});

test("a challenge's tasks are rolled by whoever takes them, and read together", async ({ table }) => {
  const [gm, ana, bo] = await begin(table);
  const task = (page, name) => group(challenge(page), name);
  await button(tracker(gm), "Challenge").click();
  await write(challenge(gm), "Name the challenge", "Hold the Inn");
  for (const name of ["Bar the door", "Calm the crowd", "Light the beacon"]) {
    await write(challenge(gm), "Add a task", name);
    await expect(task(gm, name)).toBeVisible();
  }
  await choose(task(gm, "Bar the door"), "The trait to ask for", "Crafts");
  await task(gm, "Calm the crowd").getByRole("spinbutton", { name: "Difficulty" }).fill("4");
  await gm.keyboard.press("Enter");
  await expect(task(bo, "Calm the crowd")).toContainText("against 4");

  await button(task(ana, "Bar the door"), "Try it").click();
  await expect(task(ana, "Bar the door").locator(".ff-singles button").first()).toHaveText(/Crafts/);
  await roll(button(task(ana, "Bar the door"), "Crafts 0"), 1);
  await button(task(bo, "Calm the crowd"), "Try it").click();
  await roll(button(task(bo, "Calm the crowd"), "Rapport 2"), 0);
  await expect(task(gm, "Bar the door")).toContainText("Fails by 1");
  await chip(challenge(ana), "Ana’s Knack").click();
  await button(task(bo, "Calm the crowd"), "Succeed at a serious cost").click();
  await expect(challenge(gm)).toContainText("2 of 3 done");
  await expectAccessible(gm);
  await button(challenge(gm), "Read the results").click();

  await openTab(ana, "chat");
  await expect(lastCard(ana)).toContainText(/Hold the Inn.*Succeeds by 1.*at a serious cost.*not tried/s);
});
