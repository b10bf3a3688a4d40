// Runs in the practice table's pages, whose world comes with the sample game loaded. Shows a newcomer where to begin.
Hooks.once("ready", () => {
  ui.combat.activate();
  if (game.user.isGM && !game.combat) void game.journal.getName("Start here")?.sheet.render({ force: true });
});
