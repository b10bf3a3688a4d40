const macro = (type: "chat" | "script", icon: string, name: string, command: string) => ({
  name,
  type,
  scope: "global",
  img: `systems/fourfold/assets/macro-${icon}.svg`,
  command: command.trim(),
});

export default [
  macro("chat", "check", "Quick roll", "/fate"),
  macro("script", "check", "Quick roll, for the GM’s eyes", `await game.system.api.check({ mode: "gm" });`),
  macro(
    "script",
    "use",
    "Give every player’s character a fate point",
    `
const party = game.actors.filter((each) => each.type === "character" && each.hasPlayerOwner);
if (party.length === 0) ui.notifications.warn(game.i18n.localize("FOURFOLD.Macros.noParty"));
for (const actor of party) await actor.adjustPoints(1);`,
  ),
  macro(
    "script",
    "use",
    "Spend a fate point",
    `
const owned = game.user.isGM ? null : game.actors.find((each) => each.type === "character" && each.isOwner);
if (actor ?? owned) await (actor ?? owned).adjustPoints(-1);
else ui.notifications.warn(game.i18n.localize("FOURFOLD.Macros.noActor"));`,
  ),
  macro(
    "script",
    "show",
    "Add a scene aspect",
    `
const answer = await foundry.applications.api.DialogV2.input({
  window: { title: "FOURFOLD.Macros.addAspect" },
  content: '<input type="text" name="text" aria-label="' + game.i18n.localize("TYPES.Item.aspect") + '" autofocus>',
});
if (answer?.text) await game.system.api.addAspect(answer.text);`,
  ),
];
