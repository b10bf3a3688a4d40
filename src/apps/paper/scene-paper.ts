import { say } from "../../data/words.ts";
import {
  type Aspect,
  aspectsOn,
  type Campaign,
  CAMPAIGN,
  cardsOf,
  findPerson,
  isHiddenTrack,
  sceneInPlay,
  type Situation,
  tracksOf,
} from "../../rules/index.ts";
import { aspectView } from "../parts/aspect-view.ts";
import { trackView } from "../parts/harm-view.ts";
import { joined } from "../base/words.ts";
import type { Viewer } from "../state/viewer.ts";
import { filledSections, type PaperPart, type PaperSection, type Run, runs } from "./paper.ts";
import { aspectRuns, proseSection, trackRuns } from "./person-paper.ts";

/** A scene's index cards with its countdowns and cast. For the campaign, and the scene in play, the game aspects too. */
export function scenePart(viewer: Viewer, owner: Situation | Campaign): PaperPart {
  const { world } = viewer;
  const scene = owner.type === "situation" ? owner : undefined;
  const playing = !scene || sceneInPlay(world)?.ref === scene.ref;
  const card = (heading: string, lines: Run[][]): PaperSection => ({ heading, narrow: true, lines });
  const written = (aspects: Aspect[]): Run[][] =>
    aspects.map((aspect) => aspectRuns(aspectView(viewer, aspect, "paper")));
  const hidden: Run = { text: say("Aspect.mark.hidden"), as: "quiet" };
  const countdowns = [...new Set([owner.ref, ...(playing ? [CAMPAIGN] : [])])].flatMap((ref) =>
    tracksOf(world, ref, "never"),
  );
  const cast = (scene?.cast ?? []).flatMap((guest) => {
    const person = findPerson(world, guest.actor);
    return person ? card(joined(person.name, guest.hidden && hidden.text), written(aspectsOn(world, person.ref))) : [];
  });
  const cards = (scene ? cardsOf(world, scene) : []).filter(({ zone, aspects }) => zone || aspects.length > 0);
  return {
    title: owner.name,
    sections: [
      ...cards.map(({ id, name, aspects }) => card(id ? name : say("Table.scene"), written(aspects))),
      ...cast,
      ...filledSections([
        card(say("Table.game"), playing ? written(aspectsOn(world, CAMPAIGN)) : []),
        card(
          say("Paper.countdowns"),
          countdowns.map((track) =>
            runs(...trackRuns(trackView(viewer, track)), isHiddenTrack(world, track) && hidden),
          ),
        ),
        proseSection(say("Sheet.gmNotes"), scene?.notes ?? ""),
      ]),
    ],
  };
}
