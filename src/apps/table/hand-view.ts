import { aspectsOn, obstacleOf, type Person, takesTurns } from "../../rules/index.ts";
import { behaviourOf } from "../cards/behaviour.ts";
import { handBlanksView } from "../making/blanks-view.ts";
import { beginView, builderWay } from "../making/opening.ts";
import { oppositionView } from "../opposition/opposition-view.ts";
import { personAvatar } from "../parts/avatar-view.ts";
import { gearView } from "../parts/gear-view.ts";
import { harmView } from "../parts/harm-view.ts";
import { pointsView } from "../parts/points-view.ts";
import { traitsView } from "../parts/trait-picker.ts";
import { statusLine } from "../parts/writing.ts";
import { abilitiesView } from "../people/abilities-view.ts";
import { awayView } from "../people/guest-view.ts";
import { mobView } from "../people/npc-view.ts";
import type { Viewer } from "../state/viewer.ts";
import { personHead } from "./cast-view.ts";
import { stepView } from "./fight-view.ts";
import { holding } from "./holding.ts";
import type { Pen } from "./pen.ts";
import { cardInView } from "./stage/stage-view.ts";
import { tableAspect } from "./table-aspect.ts";

function heldPersonView(viewer: Viewer, person: Person, pen: Pen) {
  const { world } = viewer;
  const { ref } = person;
  const gear = gearView(viewer, person);
  const gearToggle = viewer.toggle(`${pen.scope} gear`);
  const aspects = aspectsOn(world, ref).filter(({ kind }) => kind !== "consequence");
  const card = cardInView(viewer);
  const answer = card?.open ? behaviourOf(card).asks?.(viewer, card, person) : undefined;
  return {
    asked: !!answer,
    add: statusLine(viewer, ref, pen.hidden, `hold ${ref}`),
    blanks: handBlanksView(viewer, person),
    away: awayView(viewer, person),
    mob: person.type === "npc" && person.members > 1 && mobView(viewer, person),
    aspects: aspects.map((aspect) => tableAspect(viewer, aspect, pen.scope)),
    harm: harmView(viewer, person, pen.scope, tableAspect),
    obstacle: obstacleOf(person) && oppositionView(viewer, person, pen.scope),
    bigBad: !obstacleOf(person) && oppositionView(viewer, person, pen.scope),
    traits:
      takesTurns(person) &&
      traitsView(viewer, person, { command: answer ?? ((traits) => ({ type: "check.start", actor: ref, traits })) }),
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
