import { say } from "../../data/words.ts";
import {
  type Aspect,
  findPerson,
  parentOf,
  type Person,
  scaleName,
  scaleOf,
  usesScale,
  type World,
} from "../../rules/index.ts";
import { figure } from "../base/words.ts";
import type { Viewer } from "../state/viewer.ts";
import { optionsView } from "./options-view.ts";

/** The drop-down for the level of a character or an aspect, if it is this viewer's to set. */
export function scaleView(viewer: Viewer, { ref: of, scale }: Pick<Person, "ref" | "scale">) {
  const { rules } = viewer.world;
  const control = (usesScale(rules) || scale > 0) && viewer.control({ type: "scale.set", of, level: scale });
  const levels = Array.from({ length: Math.max(rules.scale.levels.length, scale + 1) }, (_, level) => level);
  return (
    control && {
      control,
      choices: optionsView(levels, scale, (level) => ({ label: scaleName(rules, level, say), patch: { level } })),
    }
  );
}

/** Someone's scale in words, or "" at the lowest level. */
export function scaleFact(world: World, person: Person): string {
  const level = scaleOf(world, person);
  return level > 0 ? say("Scale.level", { name: scaleName(world.rules, level, say) }) : "";
}

/** An aspect's rating and scale, beside its text. A character's rated aspects are rolled from among their traits. */
export function powersView(viewer: Viewer, aspect: Aspect) {
  const { world } = viewer;
  const { rules } = world;
  const rating =
    rules.ratedItems && aspect.rating !== null && !findPerson(world, parentOf(aspect.ref)) && figure(aspect.rating);
  const scale =
    aspect.scale > 0 && usesScale(rules) && say("Scale.level", { name: scaleName(rules, aspect.scale, say) });
  if (!rating && !scale) return undefined;
  const roll = rating && !aspect.hidden && viewer.gm({ type: "check.start", actor: "", rated: aspect.ref });
  return { rating, scale, roll };
}

/** The fields for them, in its menu. */
export function powerFieldsView(viewer: Viewer, aspect: Aspect) {
  const rate =
    viewer.world.rules.ratedItems && viewer.control({ type: "aspect.rate", aspect: aspect.ref, value: null });
  const scale = scaleView(viewer, aspect);
  return (rate || scale) && { rate, rating: aspect.rating, scale };
}
