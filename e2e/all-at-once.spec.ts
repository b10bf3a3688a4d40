import {
  agree,
  button,
  chip,
  choose,
  endTurn,
  gather,
  lastCard,
  roll,
  row,
  seats,
  tracker,
  turn,
  useRules,
  write,
} from "./play.ts";
import { cast, expectAccessible } from "./cast.ts";
import { expect, openTab, test } from "./table.ts";

test.describe.configure({ timeout: 240_000 });

const card = (page) => tracker(page).locator(".ff-exchange-card.ff-open").first();
const deed = (page, name) => card(page).getByRole("listitem", { name: `${name}’s action`, exact: true });
const picker = (page) => card(page).getByRole("region", { name: "Declare" });
const target = (page, name) => button(picker(page).getByRole("group", { name: "Targets" }), name);
const hit = (page, name) =>
  card(page)
    .getByRole("group", { name: new RegExp(`hit on ${name}`) })
    .first();
const clicks = (page): Promise<number> => page.evaluate("globalThis.clicks");

async function attack(page, name, foe) {
  await target(page, foe).click();
  await button(picker(page), "Fight 3").click();
  await expect(deed(page, name)).toContainText(`Attacks ${foe}`);
}

async function takeHit(page, name) {
  const key = await hit(page, name).getAttribute("data-key");
  await hit(page, name).getByRole("button").first().click();
  await expect(tracker(page).locator(`[data-key="${key}"]`)).toHaveCount(0);
}

test.describe("under the All at Once preset", () => {
  test.use({ world: "empty" });

  async function begin(table, players) {
    const [gm] = await seats(table, ["gm"]);
    await useRules(gm, "allAtOnce");
    await cast(gm, ["Ana", "Bo", "Cy"], ["Rex", "Sly", "Tug"]);
    const pages = await seats(table, players);
    await gather(gm, "Rex", "Sly", "Tug");
    await button(tracker(gm), "Start").click();
    await expect(card(gm)).toContainText("Exchange 1");
    return [gm, ...pages];
  }

  for (const [method, npcDice, first, second] of [
    [
      "By shifts",
      [
        [2, 4, -3],
        [1, 2, -4],
      ],
      "Hits for 2. 4 against 2. Measured against Rex.",
      "Hits for 1. 3 against 2. Measured against Rex.",
    ],
    [
      "By rolls",
      [
        [1, 3, -2],
        [-2, 2, -3],
      ],
      "Hits for 1. Measured against Rex.",
      "Hits for 3, with style. Measured against Rex.",
    ],
  ] as const) {
    test(`three against three play two exchanges ${method.toLowerCase()}`, async ({ table }) => {
      const [gm, ana, bo, cy] = await begin(table, ["player1", "player2", "player3"]);
      await button(card(gm), "How exchanges are settled").click();
      await button(card(gm), method).click();
      await expect(card(ana)).toContainText(method);
      await button(card(gm), "How exchanges are settled").click();
      const pairs = [
        [ana, "Ana", "Rex"],
        [bo, "Bo", "Sly"],
        [cy, "Cy", "Tug"],
      ] as const;

      async function declareAndRoll(round, pcDice) {
        for (const page of [gm, ana, bo, cy]) {
          await expect(card(page)).toContainText(`Exchange ${round}`);
          await page.evaluate(`globalThis.clicks = 0; document.onclick = () => void globalThis.clicks++`);
        }
        for (const [page, name, foe] of pairs) await attack(page, name, foe);
        await expect(deed(gm, "Cy")).toContainText("Attacks Tug");
        await button(picker(gm), "Declare for these 3").click();
        await expect(card(ana).getByRole("img", { name: /oppose/ })).toHaveAccessibleName(
          /^(\w+ and \w+ oppose(; |$)){3}$/,
        );
        if (round === 1) await expectAccessible(gm);
        for (const [index, [page]] of pairs.entries()) await roll(button(card(page), "Roll"), pcDice[index]);
        await roll(button(card(gm), "Roll for the NPCs"), ...npcDice[round - 1]);
        await expect(button(card(gm), "Apply the outcomes")).toBeVisible();
        expect(await Promise.all([gm, ana, bo, cy].map(clicks))).toEqual([2, 3, 3, 3]);
      }

      await declareAndRoll(1, [1, 0, 1]);
      await expect(deed(bo, "Ana")).toContainText(first);
      await expect(deed(bo, "Rex")).toContainText("Stopped by Ana.");
      await expect(deed(ana, "Bo")).toContainText("Stopped by Sly.");

      await test.step("an invoke by another player settles it again, as a tie", async () => {
        if (method === "By shifts") {
          await button(deed(gm, "Sly"), "Options for Sly’s action").click();
          await choose(deed(gm, "Sly"), "Use a trait of the target…", "Fight 3");
          await expect(deed(gm, "Sly")).toContainText("6 against 3.");
        }
        await button(card(cy).locator(".ff-invoke"), "Bo").click();
        await chip(card(cy), "Cy’s Knack").click();
        await expect(deed(gm, "Bo")).toContainText(/A twist\..*Level with Sly\./);
      });

      await test.step("one step applies it all, and one undoes it", async () => {
        await button(card(gm), "Apply the outcomes").click();
        await expect(hit(ana, "Rex")).toBeVisible();
        await expect(hit(ana, "Rex").getByRole("button")).toHaveCount(0);
        await expect(tracker(ana).locator(".ff-chip", { hasText: "An Unexpected Twist" })).toBeVisible();
        await takeHit(gm, "Rex");
        await button(card(gm), "Undo the outcomes").click();
        await agree(gm, "Rex marked");
        await expect(tracker(ana)).not.toContainText("An Unexpected Twist");
        await expect(card(ana)).not.toContainText("Rex marks");
        await button(card(gm), "Apply the outcomes").click();
        await takeHit(gm, "Rex");
        await takeHit(gm, "Tug");
        await expect(card(gm)).toContainText("Exchange 2");
        await write(tracker(gm), /Name it: An Unexpected Twist/, "The Floor Gives Way");
        await expect(tracker(ana)).toContainText("The Floor Gives Way");
      });

      await declareAndRoll(2, [0, -2, -2]);
      await expect(deed(cy, "Ana")).toContainText(second);
      await test.step("the GM overrules a row, and the one below follows", async () => {
        await button(deed(gm, "Ana"), "Options for Ana’s action").click();
        await button(deed(gm, "Ana"), "Fail").click();
        await expect(deed(ana, "Ana")).toContainText("Fails. The GM’s ruling.");
        await expect(deed(ana, "Rex")).not.toContainText("Stopped by");
      });
      await button(card(gm), "Apply the outcomes").click();
      await takeHit(bo, "Bo");
      await openTab(bo, "chat");
      await expect(bo.locator("#chat")).toContainText("Bo marks");
    });
  }

  test("secrets, the unseen, an obstacle and a wall", async ({ table }) => {
    const [gm, ana, bo] = await begin(table, ["player1", "player2"]);
    await button(card(gm), "How exchanges are settled").click();
    await button(card(gm), "By rolls").click();
    await button(card(gm), "Binding").click();
    await write(card(gm), "Add an obstacle", "Locked Gate");
    await expect(deed(bo, "Locked Gate")).toBeVisible();
    await button(card(gm), "How exchanges are settled").click();
    await button(row(gm, "Tug"), "Options for Tug").click();
    await button(row(gm, "Tug"), "Hidden").click();
    await expect(row(bo, "Tug")).toHaveCount(0);
    const tug = await row(gm, "Tug").getAttribute("data-combatant-id");

    await test.step("a secret shows only that it was made, and a draft survives it", async () => {
      await target(bo, "Rex").click();
      await picker(bo).getByRole("textbox").fill("With the oar");
      await button(picker(ana), "Secret").click();
      await target(ana, "Rex").click();
      await target(ana, "Sly").click();
      await button(picker(ana), "Advantage").click();
      await picker(ana).getByRole("textbox").fill("Wall of Fire");
      await button(picker(ana), "Notice 4").click();
      for (const page of [gm, bo]) {
        await expect(deed(page, "Ana")).toContainText("has declared");
        expect(await page.content()).not.toMatch(/Wall of Fire|Stands in the way|Ana stops/);
      }
      await button(picker(bo), "Fight 3").click();
      await expect(deed(gm, "Bo")).toContainText("With the oar");
    });

    await test.step("the GM goes on without Cy, and links in one click", async () => {
      await button(picker(gm), "Declare for these 3").click();
      await button(card(gm), "Go on without them").click();
      await expect(deed(bo, "Ana")).toContainText("Wall of Fire");
      await expect(deed(bo, "Cy")).toContainText("no action");
      const links = card(gm).getByRole("region", { name: "Links" });
      await button(links, "Locked Gate").click();
      await button(links, "Locked Gate stops Sly").click();
      await expect(card(bo).getByRole("img", { name: /Locked Gate stops Sly/ })).toBeVisible();
      await button(links, "Locked Gate").click();
    });

    await test.step("Ana's wall holds, and nothing names the hidden one", async () => {
      await roll(button(card(gm), "Roll for all"), 0, 0, 0, 0, 0);
      await expect(button(card(gm), "Apply the outcomes")).toBeVisible();
      expect(await tracker(bo).innerHTML()).not.toMatch(new RegExp(`Tug|${tug}`));
      await openTab(bo, "chat");
      expect(await lastCard(bo).innerHTML()).not.toMatch(new RegExp(`Tug|${tug}`));
      await openTab(bo, "combat");
      await expect(deed(bo, "Rex")).toContainText("Held back by Ana.");
    });
  });
});

test("one encounter acts at once in a world that takes turns, with a passed boost and a binding", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"]);
  await gather(gm, "Railway Guard", "Inspector Quill");
  await tracker(gm).locator('[data-local$=" options"]').click();
  await tracker(gm)
    .getByRole("combobox")
    .filter({ hasText: /pooled/i })
    .selectOption('{"order":"simultaneous"}');
  await expect(button(tracker(gm), "Roll for the NPCs")).toHaveCount(0);
  await tracker(gm).locator('[data-local$=" options"]').click();
  await button(tracker(gm), "Start").click();
  for (const name of ["How exchanges are settled", "By rolls", "Binding", "How exchanges are settled"])
    await button(card(gm), name).click();

  await test.step("Wren moves, which ends nothing", async () => {
    await button(row(wren, "Wren"), "Move").click();
    await button(turn(wren).getByRole("group", { name: "Near" }), "Target Railway Guard").click();
    await button(turn(wren), "Close Minor").click();
    await expect(turn(bram)).toContainText("Minor: move");
    await endTurn(wren, "Wren");
  });

  await test.step("her boost lifts Bram into a tie", async () => {
    await expect(target(wren, "Railway Guard")).toHaveAttribute("aria-pressed", "true");
    await button(picker(wren), "Agility + Covertly 9").click();
    await target(bram, "Inspector Quill").click();
    await button(picker(bram), "Might + Boldly 9").click();
    for (const name of ["Wren", "Bram"]) await expect(deed(gm, name)).toContainText("Attacks");
    await button(picker(gm), "Declare for these 2").click();
    await roll(button(card(wren), "Roll"), 2);
    await roll(button(card(bram), "Roll"), -2);
    await roll(button(card(gm), "Roll for the NPCs"), 0, 0);
    await expect(deed(bram, "Bram")).toContainText("Stopped by Inspector Quill.");
    await button(deed(wren, "Wren"), "One shift less, for a boost to Bram").click();
    await expect(deed(gm, "Bram")).toContainText("Bound. Level with Inspector Quill.");
    await button(card(gm), "Apply the outcomes").click();
    await expect(hit(wren, "Railway Guard")).toContainText("2-shift hit");
    await takeHit(gm, "Railway Guard");
  });

  await test.step("Bram turns from the binding in secret, and the inspector gains by it", async () => {
    await expect(card(wren)).toContainText(/(Bram and Inspector Quill|Inspector Quill and Bram) are bound/);
    await expect(button(picker(bram), "Secret")).toHaveAttribute("aria-pressed", "true");
    await expect(button(tracker(gm), "Undo exchange 1")).toBeVisible();
    await target(bram, "Railway Guard").click();
    await expect(target(bram, "Inspector Quill")).toHaveAttribute("aria-pressed", "false");
    await button(picker(bram), "Might + Boldly 9").click();
    await expect(deed(gm, "Bram")).toContainText("has declared");
    await button(picker(gm), "Declare for these 2").click();
    await expect(deed(gm, "Inspector Quill")).toContainText("Attacks Bram");
    await button(card(gm), "Go on without them").click();
    await button(card(gm), "Roll for all").click();
    await expect(row(wren, "Bram")).toContainText("Left Open to Inspector Quill");
    await expect(chip(card(gm), "Left Open to Inspector Quill")).toBeVisible();
  });

  await test.step("Wren comes in late, and divides her attack", async () => {
    await target(wren, "Inspector Quill").click();
    await expect(target(wren, "Railway Guard")).toHaveAttribute("aria-pressed", "false");
    await target(wren, "Railway Guard").click();
    await expect(picker(wren)).toContainText("The total is divided among them.");
    await button(picker(wren), "Agility + Covertly 9").click();
    await roll(button(card(wren), "Roll"), 1);
    const share = (page, foe) => deed(page, `Wren › ${foe}`).locator(".ff-score");
    await expect(share(gm, "Railway Guard")).toHaveText("8");
    await button(deed(wren, "Wren › Railway Guard"), "Move a shift to this target").click();
    await expect(share(gm, "Railway Guard")).toHaveText("9");
    await expect(share(gm, "Inspector Quill")).toHaveText("7");
  });

  await test.step("a flushed log leaves a way to go on", async () => {
    await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
    await expect(tracker(wren)).toContainText("This round’s card has been closed or deleted.");
    await button(tracker(gm), "Open a new card").click();
    await expect(picker(wren)).toContainText("What does Wren do?");
  });
});
