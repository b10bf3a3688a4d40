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
const party = new Set(game.users.filter((user) => !user.isGM && user.character).map((user) => user.character));
if (party.size === 0) ui.notifications.warn("No player has a character yet.");
for (const actor of party) await actor.adjustPoints(1);`,
  ),
  macro(
    "script",
    "use",
    "Spend a fate point",
    `
if (actor) await actor.adjustPoints(-1);
else ui.notifications.warn("Select a token, or choose your character first.");`,
  ),
  macro(
    "script",
    "show",
    "Add a scene aspect",
    `
const answer = await foundry.applications.api.DialogV2.input({
  window: { title: "Add a scene aspect" },
  content: '<input type="text" name="text" aria-label="Aspect" autofocus>',
});
if (answer?.text) await game.system.api.addAspect(answer.text);`,
  ),
];
