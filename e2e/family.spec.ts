import { breakRules, makeUp } from "./opposition.ts";
import { windowOf } from "./people.ts";
import { button, roll, seats, totals, write } from "./play.ts";
import { card, hand, offer, openTable } from "./scenes.ts";
import { preset, welcome } from "./setup.ts";
import { face, part, uuid } from "./space.ts";
import { closeWindow, expect, openActor, test } from "./table.ts";
import { director } from "./guards/stage.ts";

test.use({ world: "empty", viewport: { width: 1366, height: 768 } });

/** The GM picks a preset and its ready character in the first-run window, and a player sits down to a scene with them. */
async function evening(table, name: string, hero: string) {
  const gm = await table.seat("gm");
  await preset(gm, name).click();
  await button(welcome(gm), hero).click();
  await closeWindow(windowOf(gm, `Character: ${hero}`));
  await gm.evaluate(async (wanted) => {
    const [user, actor] = [game.users.getName("Player 1"), game.actors.getName(wanted)];
    await actor.update({ ownership: { [user.id]: 3 } });
    await user.update({ character: actor.id });
  }, hero);
  const [player] = await seats(table, ["player1"], "combat", { folded: true });
  await director(gm).give("scene.begin", { name: "The Harbour" });
  await openTable(gm, player);
  return { gm, player, check: offer(player, "check") };
}

const marked = (scope) => scope.getByRole("checkbox", { checked: true });
const take = (check) => check.locator(".ff-buttons > .ff-primary").click();

test("urban fantasy: a witch takes a second package, and turns on a boss of greater scale", async ({ table }) => {
  const { gm, player, check } = await evening(table, "Urban Fantasy", "Nell Ashgrove");
  const sheet = await openActor(player, "Nell Ashgrove");
  await button(sheet, "Edit").first().click();
  await button(sheet, "Skin-Turner").click();
  await expect(sheet).toContainText("All Teeth");
  await closeWindow(sheet);

  await makeUp(gm, "Boss: River King", "River King");
  await director(gm).give("scale.set", { of: await uuid(gm, "River King"), level: 2 });
  await hand(player).getByRole("checkbox", { name: "On Four Legs" }).click();
  await face(player, "River King").click();
  await roll(button(hand(player), /^Forceful/), 4);
  await button(check, /All Teeth/).click();
  await roll(button(offer(gm, "check"), /^Speciality/), 0);
  // 2 + 4 + 2, against the boss's 5 and one level of scale.
  await expect(totals(check)).toHaveText(["8", "6"]);
  await take(offer(gm, "check"));
  await expect(marked(hand(gm))).toHaveCount(2);
});

test("pulp modes: an inventor's ship fires on a boss", async ({ table }) => {
  const { gm, player, check } = await evening(table, "Pulp Modes", "Dr Ines Calloway");
  await expect(button(hand(player), "Crafts 5")).toBeVisible();
  await button(hand(gm), "Things").click();
  await gm.getByRole("textbox", { name: /^Name a thing/ }).fill("Albatross");
  await button(hand(gm), "Ship").click();
  await expect(button(hand(gm), "Ship")).toHaveCount(0);
  const ship = await openActor(gm, "Albatross");
  await button(ship, "Player 1").click();
  await closeWindow(ship);
  await makeUp(gm, "Boss: Sky Baron", "Sky Baron");
  await breakRules(gm, "Higher rolls");

  await hand(player)
    .locator(".ff-picks")
    .getByRole("button", { name: /Albatross/ })
    .click();
  await face(player, "Sky Baron").click();
  await roll(button(hand(player), "Guns 2"), 4);
  await roll(button(offer(gm, "check"), /^Speciality/), -3);
  // The boss is two above her best, which her modes make 5. A ship is no PC, so there is no solo bonus.
  await expect(totals(check)).toHaveText(["6", "4"]);
  await take(offer(gm, "check"));
  await expect(marked(hand(gm))).toHaveCount(1);
});

test("horror: a keeper pays in corruption, fails against a hazard, and doom draws nearer", async ({ table }) => {
  const { gm, player, check } = await evening(table, "Horror", "Amos Reed");
  await makeUp(gm, "Hazard: Black tide +6, Weapon 1", "Black tide");
  await button(hand(player), "Add a point to Party pool").click();
  await face(player, "Black tide").click();
  await roll(button(hand(player), /^Lore/), -4);
  await button(check, /It Whispers the Answer/).click();
  await expect(totals(check)).toHaveText(["3", "6"]);
  await expect(marked(hand(player).getByRole("group", { name: "Corruption" }))).toHaveCount(1);
  await button(check, /^Disable/).click();
  await take(check);
  await write(hand(player), /^Fleeting coping/, "Humming Hymns");
  await expect(part(gm, "Amos Reed")).toContainText("Humming Hymns");
  await expect(marked(card(player, "Doom"))).toHaveCount(1);
  await expect(marked(card(gm, "Doom"))).toHaveCount(1);
});
