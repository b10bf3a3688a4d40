import { say } from "../../data/words.ts";
import {
  aspectsOn,
  castOf,
  controls,
  fightOf,
  find,
  findContainer,
  isAlly,
  momentOf,
  obstacleOf,
  type Person,
  type Ref,
  sceneInPlay,
  sceneRecords,
  startedEncounters,
  stepsOf,
  takesTurns,
} from "../../rules/index.ts";
import { gearView } from "../common/gear-view.ts";
import { harmView } from "../common/harm-view.ts";
import { readLocal } from "../common/local.ts";
import { personAvatar, pointsView } from "../common/parts.ts";
import { traitsView } from "../common/trait-picker.ts";
import type { Switch, Viewer } from "../common/viewer.ts";
import { handBlanksView } from "../making/blanks-view.ts";
import { beginView, builderWay } from "../making/opening.ts";
import { oppositionView } from "../opposition/opposition-view.ts";
import { abilitiesView } from "../sheets/abilities-view.ts";
import { mobView } from "../sheets/npc-view.ts";
import { addHint, type Pen } from "./board-view.ts";
import { awayView, personHead } from "./cast-view.ts";
import { stepView } from "./fight-view.ts";
import { tableAspect } from "./table-aspect.ts";

const PICKED = "table hand";

/** The NPC that this user has made up since the turn last changed. */
function justMade({ world, user }: Viewer): Ref {
  for (const record of sceneRecords(world)) {
    if (record.type.startsWith("turn.")) break;
    if (record.type !== "npc.make" || record.user !== user.id) continue;
    return stepsOf(record).find(({ ref }) => find(world, ref, "npc"))?.ref ?? "";
  }
  return "";
}

/** Whom this user can hold, and whom they do. A pick lasts until the turn passes or they make someone up. */
export function holding(viewer: Viewer) {
  const { world, user } = viewer;
  const own = castOf(world, user.gm ? [] : [user.character]).filter(({ ref }) => controls(world, user, ref));
  const [encounter] = startedEncounters(world);
  const fight = encounter ? fightOf(world, encounter) : undefined;
  const made = user.gm ? justMade(viewer) : "";
  const stamp = [sceneInPlay(world)?.ref, fight && momentOf(fight.encounter), made].join();
  const played = own.filter((each) => !user.gm || !(isAlly(world, each) || findContainer(world, each.ref)));
  const switchOf = (ref: Ref): string => `${ref} ${stamp}`;
  const person =
    own.find(({ ref }) => readLocal(PICKED) === switchOf(ref)) ??
    [made, fight?.current?.person.ref, user.character].flatMap(
      (ref) => played.find((each) => each.ref === ref) ?? [],
    )[0] ??
    played.find(({ takenOut }) => !takenOut) ??
    played[0];
  const pick = (ref: Ref): Switch => ({ key: PICKED, value: switchOf(ref), on: ref === person?.ref });
  return { own, person, pick };
}

function heldPersonView(viewer: Viewer, person: Person, pen: Pen) {
  const { world } = viewer;
  const { ref } = person;
  const gear = gearView(viewer, person);
  const gearToggle = viewer.toggle(`${pen.scope} gear`);
  const aspects = aspectsOn(world, ref).filter(({ kind }) => kind !== "consequence");
  return {
    add: {
      key: `hold ${ref}`,
      control: viewer.plain({ type: "aspect.add", to: ref, kind: "status", hidden: pen.hidden, text: "" }),
      hint: addHint(say("Table.add.status"), pen.hidden),
    },
    blanks: handBlanksView(viewer, person),
    away: awayView(viewer, person),
    mob: person.type === "npc" && person.members > 1 && mobView(viewer, person),
    aspects: aspects.map((aspect) => tableAspect(viewer, aspect, pen.scope)),
    harm: harmView(viewer, person, pen.scope, tableAspect),
    obstacle: obstacleOf(person) && oppositionView(viewer, person, pen.scope),
    bigBad: !obstacleOf(person) && oppositionView(viewer, person, pen.scope),
    traits:
      takesTurns(person) &&
      traitsView(viewer, person, { command: (traits) => ({ type: "check.start", actor: ref, traits }) }),
    stunts: abilitiesView(viewer, person).find(({ key }) => key === "stunts")?.items,
    gear: gear && gear.carried.length + gear.lying.length > 0 && { ...gear, toggle: gearToggle },
  };
}

/** A player's character, or the NPC that the GM is playing: all that a sheet would be opened for in play. */
export function handView(viewer: Viewer, pen: Pen, folded: boolean) {
  const { own, person, pick } = holding(viewer);
  const others = !folded && (viewer.user.gm || own.length > 1) ? own : [];
  return {
    step: stepView(viewer, person?.ref),
    begin: !person && !viewer.user.gm && beginView(viewer),
    way: person?.type === "character" && builderWay(viewer, person),
    picks: others
      .toSorted((a, b) => (Number(b.type === "npc") - Number(a.type === "npc")) * (viewer.user.gm ? 1 : -1))
      .map((each) => ({ ref: each.ref, name: each.name, avatar: personAvatar(each), switch: pick(each.ref) })),
    person: person && {
      ...personHead(viewer, person),
      points: person.type === "character" && pointsView(viewer, person, true),
      ...(!folded && heldPersonView(viewer, person, pen)),
    },
  };
}
