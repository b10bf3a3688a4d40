import { say } from "../../data/words.ts";
import { chapterTitle, type LastUse, partySpotlight } from "../../rules/index.ts";
import { joined } from "../base/words.ts";
import { compelView } from "../parts/aspect-view.ts";
import { personAvatar } from "../parts/avatar-view.ts";
import { pointsView } from "../parts/points-view.ts";
import type { Viewer } from "../state/viewer.ts";

function useLine(how: "invoked" | "compelled", use: LastUse | undefined): string {
  if (!use) return say(`Prep.${how}.never`);
  const session = use.recent ? say("Prep.thisSession") : chapterTitle(use.session, say);
  return say(`Prep.${how}.last`, { when: joined(session, use.scene) });
}

/** All the PCs' aspects, for the GM to see whom the story has passed over. */
export function spotlightView(viewer: Viewer) {
  return {
    party: partySpotlight(viewer.world).map(({ pc, rolls, short, fewest, aspects }) => ({
      ref: pc.ref,
      name: pc.name,
      avatar: personAvatar(pc),
      points: pointsView(viewer, pc),
      rolls: say("Prep.rolls", { count: rolls }),
      short,
      fewest,
      aspects: aspects.map(({ aspect, invoked, compelled }) => ({
        ref: aspect.ref,
        name: aspect.name,
        hidden: aspect.hidden,
        note: aspect.gmNote,
        compel: compelView(viewer, aspect, pc),
        idle: !invoked?.recent && !compelled?.recent,
        uses:
          invoked || compelled ? [useLine("invoked", invoked), useLine("compelled", compelled)] : [say("Prep.unused")],
      })),
    })),
  };
}
