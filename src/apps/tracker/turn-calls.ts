import { notify, say } from "../../data/words.ts";
import { type Fight, fightOf, openSlot, orderOf, playsMember } from "../../rules/index.ts";
import { keepLive } from "../state/live.ts";
import { currentViewer, type Viewer } from "../state/viewer.ts";

/** What this player is being called to do in an encounter, as a key that changes with each new call. */
function callIn({ world, user }: Viewer, fight: Fight): { key: string; text: string } | undefined {
  const own = fight.members.filter((member) => playsMember(world, user, member));
  const key = `${fight.encounter.ref} ${fight.encounter.round}`;
  if (!fight.running) return undefined;
  if (orderOf(fight).checked) {
    const slot = openSlot(fight);
    const up = own.some(({ waiting, team }) => waiting && team === slot?.side);
    return up ? { key: `${key} ${slot?.id}`, text: say("Tracker.poolUp") } : undefined;
  }
  const current = own.find((member) => member === fight.current);
  return current && { key: `${key} ${current.id}`, text: say("Tracker.yourTurn", { name: current.combatant.name }) };
}

/** Tells a player when their pool or their turn is up, since the tracker may not be showing. */
export function registerTurnCalls(): void {
  let told = new Set<string>();
  keepLive(() => {
    if (game.user.isGM) return;
    const viewer = currentViewer();
    const calls = viewer.world
      .encounters()
      .flatMap((ref) => (viewer.world.get(ref) && callIn(viewer, fightOf(viewer.world, ref))) || []);
    for (const { key, text } of calls) if (!told.has(key)) notify("info", text);
    told = new Set(calls.map(({ key }) => key));
  });
}
