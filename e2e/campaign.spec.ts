import {
  addToGame,
  beginCharacter,
  builder,
  builderPage,
  finishBuilding,
  nextPage,
  placeTraits,
  PYRAMID,
  takeStunts,
  writePhase,
} from "./builder.ts";
import { button, roll, write } from "./play.ts";
import { card, hand, offer, theTable } from "./scenes.ts";
import { preset, welcome } from "./setup.ts";
import { printed, recap } from "./story.ts";
import { expect, openActor, reload, test } from "./table.ts";

test.use({ world: "empty", viewport: { width: 1366, height: 768 } });

test("a table makes its game and characters, plays two sessions with a milestone, and prints the story", async ({
  table,
}) => {
  test.slow();
  const gm = await table.seat("gm");
  const players = await Promise.all((["player1", "player2", "player3"] as const).map((seat) => table.seat(seat)));
  const [odile, pike, tam] = players;
  const tool = async (panel, name) => {
    if (!(await card(gm, panel).isVisible())) await button(hand(gm), panel).click();
    await button(card(gm, panel), name).click();
  };

  await test.step("making the game", async () => {
    await preset(gm, "Fate Core").click();
    await button(welcome(gm), "Make the game together").click();
    await Promise.all([
      addToGame(gm, "Setting", "A canal city, run by its guilds"),
      addToGame(odile, "Current issues", "The Baron Owns the Locks"),
      addToGame(pike, "Faces", "Captain Voss"),
      addToGame(tam, "Places", "The Dry Dock"),
    ]);
    await addToGame(tam, "Impending issues", "The Sea Wall Is Failing");
    await write(theTable(odile), "An aspect for Captain Voss", "Loyal to the Highest Bidder");
    await write(theTable(pike), "An aspect for The Dry Dock", "Scaffolding Everywhere");
    await expect(card(gm, "Faces")).toContainText("Loyal to the Highest Bidder");
    await expect(card(gm, "Places")).toContainText("Scaffolding Everywhere");
    await button(theTable(gm), "Make Captain Voss an NPC").click();
    await button(theTable(gm), "Prepare The Dry Dock as a scene").click();
    await expect(button(theTable(gm), "Open The Dry Dock")).toBeVisible();
    expect(await gm.evaluate(`game.actors.getName("Captain Voss").itemTypes.aspect[0].name`)).toBe(
      "Loyal to the Highest Bidder",
    );
  });

  await test.step("making characters", async () => {
    expect(await odile.evaluate(`game.user.can("ACTOR_CREATE")`)).toBe(false);
    const names = ["Odile", "Pike", "Tam"];
    await Promise.all(
      players.map(async (page, seat) => {
        await beginCharacter(
          page,
          names[seat],
          ["Engineer Without a Licence", "Disgraced Lock-Keeper", "Eel Smuggler"][seat],
        );
        await write(builder(page), "Trouble", ["I Can Fix That", "Owes Everyone", "Afraid of Open Water"][seat]);
        await button(builder(page), ["Steampunk goggles", "Hood", "Pirate hat"][seat]).click();
        await nextPage(page);
        await writePhase(page, 1, `${names[seat]} saved the ferry.`, `${names[seat]} of the Ferry`);
      }),
    );
    await expect(theTable(gm).getByRole("listitem", { name: "Tam" })).toContainText("story");
    await expect(builder(tam)).toContainText("Tam of the Ferry");
    expect(await gm.evaluate(`game.actors.getName("Tam").img`)).toContain("pirate-hat");
    await button(builder(odile), "Pass the stories").click();
    await expect(builder(odile).getByRole("listitem", { name: "Tam" })).toContainText("in your story");
    await expect(builderPage(odile).getByRole("heading", { name: /^A guest/ })).toHaveText([/Pike/, /Tam/]);
    await writePhase(pike, 2, "I held the rope.", "Tam Trusts My Knots");
    await writePhase(odile, 2, "I cut the wrong cable.", "Pike Has Not Forgiven Me");
    await expect(builderPage(odile).getByRole("group", { name: "A guest in Tam’s adventure" })).toContainText(
      "I held the rope.",
    );
    await writePhase(odile, 3, "I rebuilt the engine.", "Sleeps Beside the Boiler");

    // Tam and Pike leave the rest for play.
    await Promise.all([finishBuilding(tam, "Play now"), finishBuilding(pike, "Play now"), nextPage(odile)]);
    await button(builderPage(odile), "Crafts").click();
    await expect(button(builderPage(odile), "Take out Crafts")).toBeVisible();
    await reload(odile);
    await expect(builderPage(odile).getByRole("group", { name: "+4 Great" })).toHaveText("Crafts");
    await placeTraits(odile, PYRAMID.replace("Crafts ", ""));
    await nextPage(odile);
    await expect(builderPage(odile).getByRole("heading").first()).toHaveText("For your Crafts 4");
    await takeStunts(odile, 1);
    await builder(odile).getByRole("searchbox").fill("burglary");
    await takeStunts(odile, 1);
    await button(builder(odile), "Write your own").click();
    await builder(odile).getByRole("textbox", { name: "The stunt’s name" }).fill("Percussive Maintenance");
    await builder(odile).locator(".ff-sentence input[type=text]").fill("you are in a hurry");
    await button(builder(odile), "Take this stunt").click();
    await expect(builderPage(odile)).toContainText("Another stunt costs 1 refresh");
    await finishBuilding(odile);
    await expect(theTable(gm).getByRole("listitem", { name: "Odile" })).toContainText("ready");
    expect(
      await gm.evaluate(`game.actors.getName("Odile").items.getName("Percussive Maintenance").system.rows`),
    ).toMatchObject([{ effect: "bonus", trait: "crafts", amount: 2, when: "you are in a hurry" }]);
  });

  await test.step("the first session", async () => {
    await tool("Session", "Begin a session");
    await tool("Scenes", "Play The Dry Dock");
    await expect(theTable(tam)).toContainText("Scaffolding Everywhere");
    await expect(card(tam, "Game aspects")).toContainText("The Sea Wall Is Failing");
    await button(hand(tam), "Stealth, not rated yet").click();
    await roll(button(hand(tam), "+3 Good"), 1);
    await expect(offer(gm, "check").locator(".ff-total").first()).toHaveText("+4");
    await write(offer(tam, "check"), "What do you do?", "I slip under the hull.");
    await write(hand(tam), "Another aspect", "Knows Every Drain");
    await expect(button(hand(tam), "Stealth 3")).toBeVisible();
    await button(theTable(gm), "Compel Odile with I Can Fix That").click();
    await button(theTable(odile), /compel|Compel/)
      .and(odile.locator(".ff-card-line"))
      .click();
    await button(offer(odile, "compel"), /^Accept/).click();
    await expect(offer(odile, "compel")).not.toHaveClass(/ff-open/);
    await tool("End scene", /^End/);
  });

  await test.step("a milestone", async () => {
    await tool("Session", "Significant milestone");
    await expect(card(odile, "Significant milestone")).toBeVisible();
    await button(card(odile, "Significant milestone"), "Make Odile’s choices").click();
    await button(builder(odile), /^Reword an aspect/).click();
    await write(builder(odile), "Reword Pike Has Not Forgiven Me", "Pike Owes Me Now");
    await nextPage(odile);
    await expect(button(builder(odile), "Crafts 4")).toHaveAttribute("aria-disabled", "true");
    await button(builder(odile), "Fight 0").click();
    await finishBuilding(odile);
    await expect(card(gm, "Significant milestone").getByRole("listitem")).toHaveText([
      /Odile\s+ready/,
      /choosing/,
      /choosing/,
    ]);

    const sheet = await openActor(pike, "Odile");
    await button(sheet, "History").click();
    await expect(sheet.getByRole("list", { name: "Session 1" }).getByRole("listitem")).toHaveText([
      "Significant milestone",
      "“Pike Has Not Forgiven Me” became “Pike Owes Me Now”.",
      "Fight went from 0 to 1.",
    ]);
  });

  await test.step("the second session, and the story on paper", async () => {
    await tool("Session", "Begin a session");
    await expect(recap(odile)).toContainText("I Can Fix That");
    await write(theTable(gm), /begin/i, "The Sea Wall");
    await roll(button(hand(odile), "Crafts 4"), 0);
    await write(offer(odile, "check"), "What do you do?", "I wedge the sluice shut.");
    await expect(offer(odile, "check")).toBeVisible();
    const paper = await printed(tam, "The story so far");
    for (const words of [
      "The Baron Owns the Locks",
      "Session 1",
      "The Dry Dock",
      "I slip under the hull.",
      "I Can Fix That",
      "Significant milestone",
      "Session 2",
      "I wedge the sluice shut.",
    ])
      await expect(paper).toContainText(words);
  });
});
