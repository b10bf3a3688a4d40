import { button, endTurn, menu, notice, openCheck, roll, row, seats, slots, totals, tracker, turn } from "./play.ts";
import { dragToken, expect, loadDice, openTab, placeToken, test, token } from "./table.ts";

async function enlist(gm, ...names) {
  for (const name of names) {
    await token(gm, name).click({ button: "right" });
    await button(gm, "Toggle Combat State").click();
    await expect(row(gm, name)).toBeAttached();
    await gm.keyboard.press("Escape");
  }
}

test("an ambush on a map", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"]);

  await test.step("the GM sets the tokens out, 2 metres to a square", async () => {
    for (const [name, column, line] of [
      ["Wren", 1, 2],
      ["Bram", 1, 4],
      ["Railway Guard", 5, 2],
      ["Inspector Quill", 8, 4],
    ] as const) {
      await placeToken(gm, name, column, line);
    }
    await openTab(gm, "combat");
    await enlist(gm, "Wren", "Bram", "Railway Guard", "Inspector Quill");
    await expect(row(wren, "Railway Guard")).toContainText("Near");
    await expect(row(wren, "Inspector Quill")).toContainText("Far");
  });

  await test.step("the PCs lie in wait as a group, and the inspector keeps watch for his side", async () => {
    await button(tracker(gm), "Ambush by PCs").click();
    const card = (page) => tracker(page).locator(".ff-surprise-card");
    const lookout = card(gm).getByRole("group", { name: "On the lookout" });
    await button(lookout, "As a group").click();
    await expect(button(lookout, "As a group")).toHaveAttribute("aria-pressed", "false");
    await roll(button(card(wren), "Agility + Covertly 9"), 0);
    await roll(button(card(bram), "Might + Covertly 7"), -2);
    await roll(button(lookout, "Anything else 7"), 1);
    await expect(totals(card(wren))).toHaveText(["9", "8"]);
    await button(card(gm), "Spring the ambush").click();
    await expect(tracker(bram)).toContainText("Opening round: only PCs act.");
  });

  await test.step("the opening round has only their slots", async () => {
    await button(await menu(gm, "Wren"), "Advantage").click();
    await expect(row(wren, "Wren")).toContainText("Advantage");
    await wren.evaluate(() => (CONFIG.Dice.randomUniform = () => 0.5));
    await button(row(wren, "Wren"), "Agility + Covertly 9").click();
    await roll(button(row(bram, "Bram"), "Agility + Boldly 7"), 0);
    await expect(wren.locator("#chat .ff-initiative-card .ff-dropped")).toHaveCount(1);
    await expect(row(gm, "Bram")).not.toContainText("Check initiative");
    await expect(gm.locator("#chat .ff-initiative-card .ff-roller")).toHaveCount(2);
    await roll(button(tracker(gm), "Start"), 2, 3);
    await expect(slots(wren)).toHaveText([/PCs.*\+2/s, /PCs.*0/s]);
  });

  await test.step("the ruler shows what a move costs, and the move is charged, refused or taken back", async () => {
    await dragToken(wren, "Wren", 8, 2, { drop: false });
    await expect(wren.locator(".waypoint-label")).toContainText("Far, Major");
    await wren.mouse.up();
    await expect(turn(gm)).toContainText("Major: move");
    await wren.keyboard.press("Control+z");
    // The move had taken the slot, so that comes back too.
    await expect(button(tracker(wren), "Take with Wren")).toBeVisible();

    await dragToken(wren, "Wren", 4, 1);
    await expect(turn(gm)).toContainText("Minor: move");
    await dragToken(bram, "Bram", 2, 4);
    await expect(notice(bram, "It is not Bram’s turn.")).toBeVisible();
    await expect(button(turn(gm).getByRole("group", { name: "Close" }), "Target Railway Guard")).toBeVisible();
  });

  await test.step("Wren strikes the token that she targets, and earns a circumstance", async () => {
    await token(wren, "Railway Guard").hover();
    await wren.keyboard.press("t");
    await roll(button(turn(wren), "Agility + Covertly 9"), 1);
    await roll(button(openCheck(gm), "Anything else 6"), 1);
    await expect(openCheck(wren)).toContainText("As it stands: Advantageous.");
    await button(openCheck(gm), "Mild + 1 stress").click();
    await expect(row(bram, "Wren")).toContainText("Advantageous +1");
    await button(row(wren, "Wren"), "Declare it").click();
    await expect(row(bram, "Railway Guard")).toContainText("Mild consequence");
    expect(
      await gm.evaluate(() => game.actors.getName("Railway Guard").items.getName("Mild consequence")),
    ).toBeUndefined();
    await dragToken(wren, "Wren", 9, 1);
    await expect(notice(wren, "no action left for that move")).toBeVisible();
    await endTurn(wren, "Wren");
  });

  await test.step("Bram draws and fires, then turns the tables", async () => {
    await button(tracker(bram), "Take with Bram").click();
    await button(turn(bram), "Draw").click();
    await button(turn(bram), "Target Inspector Quill").click();
    await expect(turn(bram)).toContainText("Minor: draw");
    await roll(button(turn(bram), "Might + Boldly 9"), 3);
    await expect(openCheck(gm)).toContainText("Signal pistol");
    await roll(button(openCheck(gm), "Anything else 7"), 0);
    await button(openCheck(gm), "Be taken out").click();
    await expect(turn(bram)).toContainText("0 of 1 shot");
    await expect(button(turn(bram), "Reload")).toBeDisabled();
    await button(row(bram, "Bram"), "Turn the tables").click();
    await expect(tracker(wren)).toContainText("The tables have turned.");
    await endTurn(bram, "Bram");
  });

  await test.step("everyone who is left checks again, Wren with her circumstance", async () => {
    // Her Advantage adds a fifth die.
    await loadDice(wren, [0]);
    await roll(button(row(wren, "Wren"), "Mental + Boldly 7"), 0);
    await expect(row(gm, "Wren")).toContainText("+");
    await roll(button(tracker(gm), "Start round 2"), -3, 3);
    await expect(slots(bram)).toHaveText([/NPCs/, /PCs/, /PCs/]);
  });
});

test("range follows the grid, the unit, elevation and token size", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  await placeToken(gm, "Wren", 3, 2);
  await placeToken(gm, "Railway Guard", 4, 3);
  await openTab(gm, "combat");
  await enlist(gm, "Wren", "Railway Guard");
  await roll(button(tracker(gm), "Start"), 3, 0);
  await button(tracker(gm), "Take with Wren").click();

  /** Lays the map out again, with the guard this many columns and rows from Wren. */
  const lay = (grid, [columns, rows], guard = {}) =>
    gm.evaluate(
      async (layout) => {
        const scene = game.scenes.viewed;
        await scene.update({ grid: layout.grid });
        const at = (i, j) =>
          scene.grid.isGridless
            ? { x: j * scene.grid.size, y: i * scene.grid.size }
            : scene.grid.getTopLeftPoint({ i, j });
        await scene.tokens.getName("Wren").update(at(2, 2));
        await scene.tokens
          .getName("Railway Guard")
          .update({ ...at(2 + layout.rows, 2 + layout.columns), elevation: 0, width: 1, height: 1, ...layout.guard });
      },
      { grid, columns, rows, guard },
    );
  const feet = { type: 1, distance: 5, units: "ft", diagonals: 1 };
  for (const [grid, offset, guard, band] of [
    [feet, [6, 0], {}, "Near"],
    [feet, [7, 0], {}, "Far"],
    [feet, [1, 1], {}, "Close"],
    [feet, [1, 0], { elevation: 40 }, "Far"],
    [{ ...feet, distance: 50 }, [1, 1], {}, "Close"],
    [{ ...feet, distance: 50 }, [2, 0], {}, "Distant"],
    [feet, [-2, -2], { width: 2, height: 2 }, "Close"],
    [feet, [-2, -2], {}, "Near"],
    [{ type: 2, distance: 10, units: "m" }, [0, 1], {}, "Close"],
    [{ type: 2, distance: 10, units: "m" }, [3, 0], {}, "Far"],
    [{ type: 0, distance: 10, units: "m" }, [1, 1], {}, "Close"],
    [{ type: 0, distance: 10, units: "m" }, [9, 5], {}, "Beyond"],
  ]) {
    await lay(grid, offset, guard);
    await expect(row(gm, "Railway Guard"), JSON.stringify([grid, offset, guard])).toContainText(band);
  }
});

test("Foundry's own controls work the encounter", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await placeToken(gm, "Wren", 3, 2);
  await placeToken(gm, "Railway Guard", 5, 2);
  const panel = await openTab(gm, "combat");
  await enlist(gm, "Wren", "Railway Guard");
  await roll(button(panel, "Roll NPCs"), 0);
  await expect(row(gm, "Railway Guard")).toContainText("−1");
  await roll(button(panel, "Roll All"), 0);
  await expect(row(gm, "Wren")).toContainText("+2");
  await button(panel, "Start").click();

  const now = (page) => page.evaluate(() => `${game.combat.round} ${game.combat.combatant?.name}`);
  for (const [step, expected] of [
    ["Next turn", "1 Wren"],
    ["Next turn", "1 undefined"],
    ["Next turn", "1 Railway Guard"],
    ["Previous turn", "1 Wren"],
    ["Next round", "2 undefined"],
    ["Previous round", "1 Wren"],
  ]) {
    const logged = () => gm.evaluate(() => Object.keys(game.actors.get("fourfoldCampaign").system.log).length);
    const before = await logged();
    await button(panel, step).click();
    await expect.poll(logged).toBe(before + 1);
    await expect.poll(() => now(wren)).toBe(expected);
  }
  await expect(token(wren, "Wren")).toHaveClass(/turn/);
  await button(turn(wren), "Release").click();
  await expect(button(tracker(wren), "Take with Wren")).toBeVisible();

  await button(await menu(gm, "Railway Guard"), "Ping").click();
  await expect(gm.locator(".ping")).toBeVisible();
  await button(row(gm, "Railway Guard"), "Pan to").click();
  await button(row(gm, "Railway Guard"), "Defeated").click();
  await expect(slots(wren)).toHaveCount(1);

  await wren.locator('#sidebar-tabs [data-tab="combat"]').click({ button: "right" });
  await button(wren.locator("#combat-popout"), "Take with Wren").click();
  await expect(wren.locator("#combat-popout")).toContainText("Wren’s turn");

  await button(panel, "Create Encounter").click();
  await button(tracker(gm), "Add Inspector Quill").click();
  await expect(row(gm, "Wren")).toHaveCount(0);
  await button(panel, "Encounter 1").click();
  await expect(turn(gm)).toContainText("Wren’s turn");
  await button(panel, "End encounter").click();
  await button(gm, "Yes").click();
  await expect(row(gm, "Inspector Quill")).toBeVisible();
});
