import { refOf } from "../../data/store/entity.ts";
import { say } from "../../data/words.ts";
import { submit } from "../../documents/submit.ts";
import {
  castOf,
  fightOf,
  findCampaign,
  findContainer,
  isShared,
  momentOf,
  type Ref,
  startedEncounters,
} from "../../rules/index.ts";
import { currentViewer, type Viewer } from "../state/viewer.ts";

/** The one step that moves a fight on for whoever is in the hand: begin it, start it, take the turn or end it. */
export function stepView(viewer: Viewer, held: Ref | undefined) {
  const { world, user } = viewer;
  const [running] = startedEncounters(world);
  const encounter = running ?? world.activeEncounter();
  if (!encounter) return user.gm && { begin: true, label: say("Hand.begin") };
  const fight = fightOf(world, encounter);
  if (!running) {
    const control = user.gm && viewer.control({ type: "encounter.start", encounter });
    return control && { control, label: say("Hand.start") };
  }
  const at = { encounter, moment: momentOf(fight.encounter) };
  const { current } = fight;
  if (current && current.person.ref === held)
    return { control: viewer.plain({ type: "turn.end", ...at }), label: say("Turn.end"), up: true };
  const member = !current && fight.members.find(({ person }) => person.ref === held);
  const control = member && viewer.able({ type: "turn.give", combatant: member.combatant.ref, moment: at.moment });
  return control && { control, label: say("Hand.takeTurn") };
}

let beginning = false;

/** Makes an encounter of everyone in the scene who could fight. The players' things are in every scene, so they wait to be added. */
export async function beginFight(): Promise<void> {
  const { world } = currentViewer();
  if (beginning || world.activeEncounter()) return;
  const away = findCampaign(world)?.away ?? [];
  const actors = castOf(world)
    .filter((person) => !isShared(world, person) && !findContainer(world, person.ref))
    .flatMap(({ ref, takenOut }) => (takenOut || away.includes(ref) ? [] : ref));
  beginning = true;
  const combat = await Combat.implementation.create({ active: true }).finally(() => (beginning = false));
  if (combat) await submit({ type: "roster.add", encounter: refOf(combat), actors });
}
