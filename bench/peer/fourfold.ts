// Fourfold under Fate Core, as a new user finds it. The Table is its overview.
import { button } from "../../e2e/play.ts";
import { card, tag, theTable } from "../../e2e/scenes.ts";
import { showMap } from "../../e2e/table.ts";
import { BUILT_SYSTEM } from "../../scripts/paths.ts";
import { idOf } from "../../src/rules/index.ts";
import { table } from "../games.ts";
import { saved } from "../saved.ts";
import type { Contender } from "./round.ts";

function conflict() {
  const game = table(1, "core");
  const { world, gm, encounter, players, npcs } = game;
  world.do(gm, { type: "encounter.start", encounter });

  const tokens = [...players.map(({ character }) => character), ...npcs].map((actor, index) => ({
    _id: `token${String(index).padStart(11, "0")}`,
    name: world.get(actor).name,
    actorId: idOf(actor),
    actorLink: true,
    x: index * 100,
    y: 0,
  }));
  return { ...saved(game), scenes: [{ _id: "map0000000000000", name: "Map", active: true, tokens }] };
}

const onTable = (selector: string): string => `document.querySelector('#fourfold-table ${selector}')`;

export const fourfold = (): Contender => ({
  sandbox: { system: BUILT_SYSTEM },
  world: conflict(),
  overview: onTable(".ff-table-head"),
  points: "system.points",
  skill: (sheet) => button(sheet, "Notice 4"),
  invoke: (player) => tag(player, "An Aspect of Some Length, 26"),
  total: onTable(".ff-open .ff-total"),

  markStress: (sheet, repeat) => ({
    control: sheet.locator(".ff-box").nth(repeat),
    shows: `document.querySelectorAll(".ff-sheet .ff-box")[${repeat}].ariaChecked === "true"`,
  }),

  addPoint: (sheet, repeat) => ({
    control: sheet.locator(".ff-sheet-head .ff-points > button").last(),
    shows: `document.querySelector(".ff-sheet-head .ff-coins").ariaLabel.endsWith(": ${4 + repeat}")`,
  }),

  async leaveOverview(gm) {
    await showMap(gm);
    return theTable(gm).locator(".ff-hand-ways > :last-child");
  },

  addAspect: (gm, repeat) => ({
    control: card(gm, "The scene").getByRole("textbox", { name: "Add an aspect" }),
    text: `Blinding Smoke ${repeat}`,
    shows: onTable(`[aria-label*="Blinding Smoke ${repeat}"]`),
  }),

  async passTurn(gm) {
    const acting = `${onTable(".ff-figure.ff-up")}?.ariaLabel`;
    const name = await gm.evaluate(acting);
    await button(theTable(gm), `Play as ${name}`).click();
    return { control: button(theTable(gm), "End turn"), shows: `${acting} !== "${name}"` };
  },
});
