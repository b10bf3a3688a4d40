import { say } from "../../../data/words.ts";
import { actorOf, type Check, CHOSEN_USES, scaleLead, worthOfUse } from "../../../rules/index.ts";
import type { Viewer } from "../../state/viewer.ts";
import { sideName } from "../rolls/side-view.ts";

/** What each greater side that this viewer plays can take for its scale. */
export function scaleChoicesView(viewer: Viewer, check: Check) {
  const actor = actorOf(check);
  return check.sides.flatMap((side) => {
    const lead = Math.max(...(side === actor ? check.sides : [actor]).map((other) => scaleLead(side, other)));

    const choices = (lead > 0 ? CHOSEN_USES : []).flatMap((use) => {
      const control = viewer.able({ type: "roll.scale", card: check.ref, side: side.id, use });
      return control
        ? { control, on: use === side.scaleUse, name: say(`Scale.use.${use}`, { count: worthOfUse(use, lead) }) }
        : [];
    });
    return choices.length > 0 ? { label: say("Scale.of", { name: sideName(side) }), choices } : [];
  });
}
