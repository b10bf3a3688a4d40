// Fate Core Official 4.7.14.8: how to set its table, and where its controls are. Fate Utilities is its overview.
import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import { closeWindow } from "../../e2e/table.ts";
import { SEATS } from "../../sandbox/server/index.ts";
import { atTable } from "../browser.ts";
import type { Contender } from "./round.ts";

const ID = "fate-core-official";
const TOOL = "[data-tool=fateUtilities]";
const utilities = (gm: Page) => gm.locator("#FateUtilities");

/** Runs in the GM's page. Everything is made by the system itself, from its own Fate Core lists. */
async function setTable({ id, players }): Promise<void> {
  for (const list of ["Skills", "Aspects", "Tracks"]) await game.settings.set(id, `default${list}`, "fateCore");
  const lists = () => ["skills", "aspects", "tracks"].map((list) => fcoConstants.wd().system[list]);
  while (lists().some((list) => foundry.utils.isEmpty(list))) await new Promise((done) => setTimeout(done, 50));

  const people = [];
  for (let index = 0; index < 15; index++) {
    const player = players[index];
    const actor = await Actor.create({
      name: player ? `Hero ${index + 1}` : `Foe ${index - 4}`,
      type: id,
      ownership: player ? { [player]: 3 } : {},
    });
    const { skills, aspects } = actor.toObject().system;
    const pyramid = {
      Notice: 4,
      Athletics: 3,
      Physique: 3,
      Fight: 2,
      Will: 2,
      Lore: 2,
      Drive: 1,
      Shoot: 1,
      Stealth: 1,
      Rapport: 1,
    };
    for (const skill of Object.values(skills)) skill.rank = pyramid[skill.name] ?? 0;
    for (const aspect of Object.values(aspects).slice(0, player ? 3 : 1)) aspect.value = "An Aspect of Some Length";
    await actor.update({
      system: { skills, aspects, tracks: actor.setupTracks(skills, actor.toObject().system.tracks) },
    });
    if (player) await game.users.get(player).update({ character: actor.id });
    people.push(actor);
  }

  const scene = game.scenes.active;
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    people.map(({ name, id: actorId }, index) => ({ name, actorId, actorLink: true, x: index * 100, y: 0 })),
  );
  const written = Array.from({ length: 5 }, (_, index) => ({
    name: `An Aspect of Some Length, ${index}`,
    free_invokes: 0,
  }));
  await scene.setFlag(id, "situation_aspects", written);
  const combatants = tokens.map(({ id: tokenId, actorId }) => ({ tokenId, actorId, sceneId: scene.id }));
  await Combat.create({ active: true, scene: scene.id, round: 1, combatants });
}

export async function fateCoreOfficial(system: string): Promise<Contender> {
  const sandbox = { system, lenient: true, extraScripts: [fileURLToPath(new URL("stand-ins.mjs", import.meta.url))] };
  const empty = {
    scenes: [{ _id: "map0000000000000", name: "Map", active: true }],
    settings: [{ _id: "pastTheWelcome01", key: `${ID}.run_once`, value: "true" }],
  };
  const players = [1, 2, 3, 4, 5].map((number) => SEATS[`player${number}`]._id);
  const prepare = async (site) => {
    const gm = await site.seat("gm");
    await gm.waitForFunction("fcoConstants.wd()");
    await gm.evaluate(setTable, { id: ID, players });
    return site.sandbox.snapshot();
  };

  return {
    sandbox,
    world: await atTable(empty, prepare, sandbox),
    overview: `document.querySelector("#FateUtilities #fu_aspects_tab")`,
    launchOverview: `document.querySelector("${TOOL}").click()`,
    points: "system.details.fatePoints.current",
    skill: (sheet) => sheet.locator("i[data-skillname=Notice]"),
    invoke: (player) => player.locator("#chat [data-roll$=plus2fp]").last(),
    total: `[...document.querySelectorAll("#chat .dice-total")].at(-1)`,

    markStress: (sheet, repeat) => ({
      control: sheet.locator(".fco-box + .checkmark").nth(repeat),
      shows: `document.querySelectorAll(".fco-box")[${repeat}].checked`,
    }),

    /** The upper arrow of a number field. */
    async addPoint(sheet, repeat) {
      const field = `[name="system.details.fatePoints.current"]`;
      const control = sheet.locator(field);
      const position = await control.evaluate((input) => ({
        x: input.clientWidth - parseFloat(getComputedStyle(input).paddingRight) - 6,
        y: input.clientHeight / 2 - 4,
      }));
      return { control, position, shows: `document.querySelector('${field}').value === "${4 + repeat}"` };
    },

    async leaveOverview(gm) {
      await closeWindow(utilities(gm));
      return gm.locator(TOOL);
    },

    /** Only as far as the empty line, on which its user has yet to type. */
    async addAspect(gm, repeat) {
      if (repeat === 0) await utilities(gm).locator("a[data-tab=scene]").click();
      await expect(utilities(gm).locator("[name=sit_aspect]")).toHaveCount(5 + repeat);
      return {
        control: utilities(gm).locator("#add_sit_aspect"),
        shows: `document.getElementById("${5 + repeat}_sit_aspect")`,
      };
    },

    async passTurn(gm) {
      const control = utilities(gm).locator("[name=popcorn][id$=_act]").first();
      const id = await control.getAttribute("id");
      return { control, shows: `document.getElementById("${id.replace("_act", "_unact")}")` };
    },
  };
}
