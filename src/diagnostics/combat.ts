import { Snapshot } from "../data/store.ts";
import { idOf } from "../rules/index.ts";
import { same, type Checks } from "./check.ts";
import { make, makeStage, op, read, write } from "./scratch.ts";

export const combat: Checks = {
  async members() {
    const { base, scene, token, actor, combat: encounter } = await makeStage();
    const tokenless = await make("Combatant", { actorId: idOf(base) }, encounter);
    const placed = await make(
      "Combatant",
      { actorId: idOf(base), tokenId: idOf(token), sceneId: idOf(scene) },
      encounter,
    );
    const world = new Snapshot();
    same([world.get(encounter)?.type, world.get(tokenless)?.type], ["encounter", "combatant"]);
    same([read(tokenless, "actor.uuid"), read(placed, "actor.uuid")], [base, actor]);
  },

  async turn() {
    const { base, combat: encounter } = await makeStage();
    const add = async () => make("Combatant", { actorId: idOf(base) }, encounter);
    const [first, second] = [await add(), await add()].toSorted();
    await write(op.update(first ?? "", { initiative: -5 }), op.update(encounter, { round: 1, turn: 1 }));
    same(read(encounter, "combatant.uuid"), second);
    await write(op.update(encounter, { turn: null }));
    same([read(encounter, "turn"), read(encounter, "round")], [null, 1]);
  },
};
