import { say } from "../../../data/words.ts";
import { holderName, type invokeOptions, type Side } from "../../../rules/index.ts";
import type { Viewer } from "../../state/viewer.ts";

/** The free invokes that a side's teammates hold: a button for a holder to pass one on, and for others whose it is. */
export function heldView(viewer: Viewer, side: Side, offers: ReturnType<typeof invokeOptions>) {
  const nameIn = (holder: string): string => holderName(viewer.world, holder, say);
  return offers.flatMap(({ aspect, teammates }) =>
    teammates.map((from) => {
      const words = { name: nameIn(from), aspect: aspect.name, other: nameIn(side.who) };
      const pass = viewer.able({ type: "aspect.invokes", aspect: aspect.ref, from, to: side.who });
      return { pass, label: say(pass ? "Invoke.pass" : "Invoke.held", words) };
    }),
  );
}
