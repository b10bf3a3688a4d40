// Runs in the practice table's pages. In the sample game as it was loaded, it brings a newcomer into the first scene.
async function openInMidScene() {
  const [scene, wren] = ["The Mail Car", "Wren"].map((name) => game.actors.getName(name));
  if (!game.user.isActiveGM || !scene || !wren) return;
  const campaign = () => game.actors.find(({ type }) => type === "campaign");
  while (!campaign()) await new Promise((later) => setTimeout(later, 50));
  if (!foundry.utils.isEmpty(campaign().system.log)) return;
  if (!(await game.system.api.playScene(scene)).ok) return;
  await game.system.api.check({ actor: wren, traits: ["Agility", "Covertly"], mode: "public" });
}

Hooks.once("ready", () => {
  ui.combat.activate();
  void openInMidScene();
});
