import { box, makeCharacter, makeNpc } from "./people.ts";
import {
  agree,
  button,
  endTurn,
  lastCard,
  menu,
  openCheck,
  points,
  roll,
  row,
  seats,
  totals,
  tracker,
  turn,
  useRules,
  write,
} from "./play.ts";
import { closeWindow, expect, openActor, openTab, test } from "./table.ts";

test.use({ world: "empty" });

/** Wren is a new character: Notice 4, Athletics and Fight 3, Physique 2; or Careful 3, Flashy 2, Quick 1. */
async function fight(table, preset, [template, traits], items = []) {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await useRules(gm, preset);
  await makeCharacter(gm, "Wren", items);
  await closeWindow(await makeNpc(gm, "Watch", template, traits));
  await openTab(gm, "combat");
  await button(tracker(gm), "Begin an encounter").click();
  for (const name of ["the party", "Watch"]) await button(tracker(gm), `Add ${name}`).click();
  await expect(row(wren, "Watch")).toBeVisible();
  return [gm, wren];
}

async function attack(page, target, traits, dice) {
  const face = button(row(page, target), `Target ${target}`);
  if ((await face.getAttribute("aria-pressed")) !== "true") await face.click();
  await expect(face).toHaveAttribute("aria-pressed", "true");
  await roll(button(turn(page), traits), dice);
}
const defend = (page, traits, dice) => roll(button(openCheck(page), traits), dice);

/** The way to take the hit that the card puts first. */
async function takeBest(page, label) {
  await expect(openCheck(page).locator(".ff-primary")).toHaveText(label);
  await button(openCheck(page), label).click();
  await expect(openCheck(page)).toHaveCount(0);
}

async function endEncounter(gm) {
  await button(gm.locator("#combat"), "End encounter").click();
  await button(gm, "Yes").click();
  await expect(button(tracker(gm), "Begin an encounter")).toBeVisible();
}

test("Fate Core: a mob shrinks until it is taken out, and a wound is treated", async ({ table }) => {
  const system = { effect: "bonus", trait: "fight", action: "attack", when: "outnumbered", per: "scene" };
  const [gm, wren] = await fight(
    table,
    "core",
    ["Mob", "Fight"],
    [{ type: "stunt", name: "Back to the Wall", system }],
  );
  await button(tracker(gm), "Start").click();

  await attack(wren, "Watch", "Fight 3", 2);
  await button(openCheck(wren), /Back to the Wall/).click();
  await defend(gm, "Fight 2", 0);
  await expect(totals(openCheck(wren))).toHaveText(["7", "4"]);
  await takeBest(gm, "Lose 1 of 3 + 1 stress");
  await endTurn(wren, "Wren");

  await attack(gm, "Wren", "Fight 2", 3);
  await expect(openCheck(wren)).toContainText("Mob of 2");
  await defend(wren, "Athletics 3", -1);
  await takeBest(wren, "Mild + 2 physical stress");
  await endTurn(gm, "Watch");

  await attack(wren, "Watch", "Fight 3", 3);
  await expect(button(openCheck(wren), /Back to the Wall/)).toBeDisabled();
  await defend(gm, "Fight 2", 0);
  await takeBest(gm, "Be taken out");
  await expect(row(wren, "Watch")).toContainText("Out");

  const sheet = await openActor(wren, "Wren");
  await expect(box(sheet, "Physical stress, box 2")).toBeChecked();
  await endEncounter(gm);
  await expect(box(sheet, "Physical stress, box 2")).not.toBeChecked();

  await button(sheet, "Treat Mild consequence").click();
  await openTab(wren, "chat");
  await roll(button(lastCard(wren), "Roll"), 4);
  await expect(totals(lastCard(wren))).toHaveText(["5", "4"]);
  await lastCard(wren).locator(".ff-primary").click();
  await write(lastCard(wren), /Name it/, "Strapped Ribs");
  await expect(sheet.getByRole("textbox", { name: /Strapped Ribs/ })).toBeVisible();
  await expect(sheet).toContainText("Healing: clears at the end of the next scene");
});

test("Fate Condensed: a character marks several boxes, concedes and is paid", async ({ table }) => {
  const [gm, wren] = await fight(table, "condensed", ["Tough minor NPC", "Fight, Provoke"]);
  await button(row(gm, "Watch"), "Go first").click();
  await button(tracker(gm), "Start").click();

  await attack(gm, "Wren", "Provoke 2", 3);
  await defend(wren, "Will 2", -3);
  await takeBest(wren, "Mild + 4 mental stress");
  await button(row(gm, "Wren"), "Go next").click();

  await attack(wren, "Watch", "Fight 3", 2);
  await defend(gm, "Fight 3", 0);
  await takeBest(gm, "Mark 2 stress");
  await button(await menu(wren, "Wren"), "Concede").click();
  await agree(wren, "Wren concedes");
  await expect(row(gm, "Wren")).toContainText("Out");
  expect(await points(gm, "Wren")).toBe(3);

  await endEncounter(gm);
  await expect.poll(() => points(wren, "Wren")).toBe(5);
  await expect(box(await openActor(wren, "Wren"), "Mental stress, box 4")).toBeChecked();
});

test("Fate Accelerated: a group of mooks shares two boxes, and a consequence needs no roll", async ({ table }) => {
  const [gm, wren] = await fight(table, "accelerated", ["Mob", "Ganging up, Thinking -2"]);
  await button(tracker(gm), "Start").click();

  await attack(wren, "Watch", "Flashy 2", 2);
  await defend(gm, "Ganging up 2", 0);
  await takeBest(gm, "Mark 2 stress");
  await endTurn(wren, "Wren");

  await attack(gm, "Wren", "Ganging up 2", 3);
  await defend(wren, "Quick 1", -1);
  await takeBest(wren, "Mild + 3 stress");
  await endTurn(gm, "Watch");

  await attack(wren, "Watch", "Clever 2", -2);
  await defend(gm, "Thinking −2", 0);
  await takeBest(gm, "Be taken out");
  await expect(row(wren, "Watch")).toContainText("Out");

  const sheet = await openActor(wren, "Wren");
  await expect(sheet).toContainText("Healing: clears at the end of the scene");
  await expect(button(sheet, /^Treat/)).toHaveCount(0);
});
