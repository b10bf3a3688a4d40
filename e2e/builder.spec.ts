import { PRESETS } from "../src/rules/index.ts";
import { beginCharacter, builder, builderPage, finishBuilding, nextPage } from "./builder.ts";
import { director } from "./guards/stage.ts";
import { toggleEdit, setNumber } from "./people.ts";
import { button, roll, seats, useRules } from "./play.ts";
import { card, hand, offer } from "./scenes.ts";
import { expect, openActor, reload, test } from "./table.ts";

test.use({ world: "empty", viewport: { width: 1366, height: 768 } });

test("a quick character rates a pair as they roll it, and their sheet's edits are history", async ({ table }) => {
  const [gm, ann] = await seats(table, ["gm", "player1"]);
  await useRules(gm, "fourfold");
  await beginCharacter(ann, "Ann", "Lamplighter");
  // What is typed outlasts a reload, and leaving its field saves it.
  await expect(hand(ann)).toContainText("Lamplighter");
  await ann.keyboard.type("Afraid of");
  await reload(ann);
  await expect(builder(ann).getByRole("textbox", { name: "Trouble" })).toBeFocused();
  await ann.keyboard.type(" Ladders");
  await nextPage(ann);
  await expect(hand(ann)).toContainText("Afraid of Ladders");
  await expect(builderPage(ann)).toContainText("There is no other story to join.");
  await nextPage(ann);
  await gm.evaluate(async () => {
    const grants = [{ id: "ladder0000000000", type: "stunt", name: "Long Pole" }];
    await Item.create({
      type: "extra",
      name: "Guild Seal",
      ownership: { default: 2 },
      system: { gear: false, price: 1, grants },
    });
  });
  await nextPage(ann);
  await button(builder(ann), /^Guild Seal/).click();
  await expect(builder(ann).getByRole("complementary")).toContainText(/refresh 2.*Long Pole/s);
  await finishBuilding(ann);

  await button(hand(ann), "Agility + Covertly, not rated yet").click();
  await button(hand(ann).getByRole("group", { name: "How good are you at Agility?" }), "5").click();
  await roll(button(hand(ann).getByRole("group", { name: "How good are you at Covertly?" }), "3"), 1);
  await expect(offer(gm, "check").locator(".ff-total").first()).toHaveText("9");

  const sheet = await openActor(ann, "Ann");
  await toggleEdit(sheet);
  for (const rating of [3, 4]) await setNumber(sheet, "Rating of Agility", rating);
  await button(sheet, "History").click();
  await expect(sheet.locator(".ff-history li")).toHaveText([
    "Began play",
    "Agility went from 0 to 5.",
    "Covertly went from 0 to 3.",
    "Agility went from 5 to 4.",
  ]);
});

test("modes cannot be overspent, and a milestone's new stunt can be taken back", async ({ table }) => {
  const [gm, ann] = await seats(table, ["gm", "player1"]);
  const list = [
    { key: "action", name: "Action", traits: ["athletics", "fight", "shoot"], cost: 0 },
    { key: "banter", name: "Banter", traits: ["rapport", "provoke"], cost: 0 },
    { key: "science", name: "Science", traits: ["lore", "crafts"], cost: 0 },
  ];
  await useRules(gm, "core", {
    groups: { ...PRESETS.core.groups, grouping: "modes", list },
    stunts: { free: 0, leastRefresh: 1 },
  });
  await beginCharacter(ann, "Ann", "Test Pilot");
  await button(builder(ann), "Modes").click();
  const mode = (name) => builderPage(ann).getByRole("group", { name, exact: true });
  await button(mode("Action"), "+3").click();
  await button(mode("Banter"), "+2").click();
  for (const name of [/Fight.* \+5$/, /Shoot.* \+5$/]) await button(mode("Action"), name).click();
  await expect(button(mode("Action"), /Athletics.* \+5$/)).toHaveAttribute("aria-disabled", "true");
  await finishBuilding(ann, "Play now");
  await button(hand(ann), "Lore, not rated yet").click();
  await roll(button(hand(ann), "Science +1"), 0);
  await expect(offer(gm, "check").locator(".ff-total").first()).toHaveText("+1");

  const { give, get } = director(gm);
  await give("milestone.grant", { actors: [await get(`game.actors.getName("Ann").uuid`)], key: "minorMilestone" });
  await button(card(ann, "Minor milestone"), "Make Ann’s choices").click();
  await button(builder(ann), /^Change a stunt/).click();
  await builderPage(ann)
    .getByRole("group", { name: /^For your/ })
    .getByRole("button")
    .first()
    .click();
  await expect(builder(ann)).toContainText("Refresh went from 3 to 2.");
  await button(builder(ann), "Take back").click();
  await expect(button(builder(ann), /^Change a stunt/)).toBeVisible();
  expect(await gm.evaluate(`game.actors.getName("Ann").system.refresh`)).toBe(3);
});
