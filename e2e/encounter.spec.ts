import {
  button,
  chip,
  gather,
  lastCard,
  notice,
  openCheck,
  roll,
  row,
  seats,
  totals,
  tracker,
  turn,
  write,
} from "./play.ts";
import { expect, openTab, reload, test } from "./table.ts";

test("a GM and two players play a round by clicks alone", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"]);

  await test.step("the GM frames a scene", async () => {
    await write(tracker(gm), "Name a scene to begin", "The Roof of the Train");
    await expect(tracker(wren)).toContainText("The Roof of the Train");
    await write(tracker(gm), "Add a scene aspect", "Blinding Smoke");
    await expect(tracker(bram)).toContainText("Blinding Smoke");
    await expect(tracker(wren).getByRole("img", { name: "Fate points held by the GM: 2" })).toBeVisible();
  });

  await test.step("two PCs and two NPCs check initiative", async () => {
    await gather(gm, "Railway Guard", "Railway Guard");
    await expect(row(wren, "Railway Guard 2")).toBeVisible();
    await roll(button(row(wren, "Wren"), "Agility + Covertly 9"), -3);
    await roll(button(row(bram, "Bram"), "Mental + Boldly 8"), 2);
    await expect(row(gm, "Bram")).toContainText("+3");
    await roll(button(tracker(gm), "Roll for the NPCs"), 2, -1);
    await expect(button(tracker(gm), "Roll for the NPCs")).toHaveCount(0);
    await button(tracker(gm), "Start").click();
    await expect(tracker(wren).getByRole("list", { name: "Slots" }).getByRole("listitem")).toHaveText([
      /PCs\s+up next\s+\+3/,
      /NPCs\s+\+1/,
      /PCs\s+−1/,
      /NPCs\s+−2/,
    ]);
  });

  await test.step("Wren takes the slot that Bram rolled, and closes in", async () => {
    await expect(notice(wren, "Your pool is up")).toBeVisible();
    await button(tracker(wren), "Take with Wren").click();
    await expect(turn(bram)).toContainText("Wren’s turn");
    await button(turn(wren).getByRole("group", { name: "Near" }), "Target Railway Guard").click();
    await button(turn(wren), "Close Minor").click();
    await expect(button(turn(gm).getByRole("group", { name: "Close" }), "Target Railway Guard")).toBeVisible();
    await expect(turn(bram)).toContainText("Minor: move");
  });

  await test.step("she attacks, and the GM defends and invokes", async () => {
    await roll(button(turn(wren), "Agility + Covertly 9"), 1);
    await expect(openCheck(bram)).toContainText("Waiting for Railway Guard to defend");
    await roll(button(openCheck(gm), "Brawling 8"), 1);
    await expect(openCheck(wren)).toContainText("1-shift hit");
    await chip(openCheck(gm), "Blinding Smoke").click();
    await expect(totals(openCheck(wren))).toHaveText(["10", "11"]);
    await expect(openCheck(wren)).toContainText("Fails by 1");
  });

  await test.step("Bram's player pays to turn the result, and the guard takes a consequence", async () => {
    await chip(openCheck(bram), "Retired Strongman").click();
    await expect(totals(openCheck(gm))).toHaveText(["12", "11"]);
    await expect(row(gm, "Bram").getByRole("img", { name: "Fate points held by Bram: 2" })).toBeVisible();
    await expect(row(gm, "Wren").getByRole("img", { name: "Fate points held by Wren: 3" })).toBeVisible();
    await button(openCheck(gm), "Mild").click();
    await expect(openCheck(wren)).toHaveCount(0);
    await write(tracker(gm), /Name it/, "Twisted Wrist");
    await expect(row(wren, "Railway Guard")).toContainText("Twisted Wrist");
    await expect(row(wren, "Railway Guard").getByRole("img", { name: "Free invoke for Wren" })).toBeVisible();
    await expect(row(wren, "Railway Guard 2")).not.toContainText("Twisted Wrist");
    await expect(lastCard(bram)).toContainText("Railway Guard takes a consequence: Twisted Wrist");
  });

  await test.step("a further minor action is refused", async () => {
    await expect(button(turn(wren), "Aim")).toBeDisabled();
    await button(turn(wren), "Aim").click({ force: true });
    await expect(notice(wren, "Wren has no minor action left this turn.")).toBeVisible();
    await expect(row(gm, "Wren")).not.toContainText("Aiming");
  });

  await test.step("the round ends", async () => {
    await button(turn(wren), "End turn").click();
    for (const [page, name] of [
      [gm, "Railway Guard 2"],
      [bram, "Bram"],
      [gm, "Railway Guard"],
    ] as const) {
      await button(tracker(page), `Take with ${name}`).click();
      await expect(turn(page)).toContainText(`${name}’s turn`);
      await button(turn(page), "End turn").click();
    }
    for (const page of [gm, wren, bram]) await expect(tracker(page).getByRole("heading")).toHaveText("Round 2");
  });

  await test.step("every seat reloads and sees the same state", async () => {
    for (const page of [gm, wren, bram]) {
      await button(tracker(page), "Dismiss").click();
      await expect(button(tracker(page), "Dismiss")).toHaveCount(0);
      const before = await tracker(page).innerText();
      await reload(page);
      await openTab(page, "combat");
      await expect.poll(() => tracker(page).innerText()).toBe(before);
      await expect(tracker(page).getByRole("img", { name: "Fate points held by the GM: 1" })).toBeVisible();
      await expect(row(page, "Railway Guard")).toContainText("Twisted Wrist");
    }
    await button(tracker(bram), "Take with Bram").click();
    await expect(turn(gm)).toContainText("Bram’s turn");
  });
});
