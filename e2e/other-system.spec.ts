// What other systems rely on in the sandbox, and Fourfold does not.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { button } from "./play.ts";
import { expect, loadDice, test } from "./table.ts";

const FILES = {
  "system.json": JSON.stringify({ id: "other", title: "Other", scripts: ["a.js", "b.js"], esmodules: ["c.mjs"] }),
  "a.js": `const heard = ["a"];`,
  "b.js": `heard.push("b");`,
  "c.mjs": `heard.push("c");
    const action = { name: "Hold", editable: [{ key: "ShiftLeft" }], onDown: () => heard.push("down"), onUp: () => heard.push("up") };
    Hooks.once("init", () => game.keybindings.register("other", "hold", action));`,
};

test.use({
  world: "empty",
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async sandboxOptions({}, use) {
    const system = mkdtempSync(path.join(tmpdir(), "other-system-"));
    for (const [name, text] of Object.entries(FILES)) writeFileSync(path.join(system, name), text);
    await use({ system });
    rmSync(system, { recursive: true });
  },
});

test("plain scripts run first, Shift alone is a key, a roll has a result, and dialogs' buttons go by action", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await gm.keyboard.press("ShiftLeft");
  expect(await gm.evaluate("heard")).toEqual(["a", "b", "c", "down", "up"]);

  await loadDice(gm, [-1, -1, 0, 1]);
  expect(await gm.evaluate(`new Roll("4df + 3").evaluate().then(({ result }) => result)`)).toBe("-1 + 3");

  for (const [action, labels] of [
    ["ok", ["Save"]],
    [undefined, ["Confirm", "Save"]],
  ]) {
    const answer = gm.evaluate(
      (given) =>
        foundry.applications.api.DialogV2.prompt({
          buttons: [{ action: given, label: "Save", callback: () => "saved" }],
        }),
      action,
    );
    await expect(gm.locator("dialog .form-footer > button")).toHaveText(labels);
    await button(gm, "Save").click();
    expect(await answer).toBe("saved");
    await expect(gm.locator("dialog")).toHaveCount(0);
  }
});
