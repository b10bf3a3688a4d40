import { refOf } from "../../data/store.ts";
import { say } from "../../data/words.ts";
import { find, findPerson, gmPurse, sceneInPlay, type Situation } from "../../rules/index.ts";
import { makeView } from "../opposition/make-view.ts";
import { personAvatar } from "../parts/avatar-view.ts";
import { optionsView } from "../parts/options-view.ts";
import { pointsView } from "../parts/points-view.ts";
import { richTextView } from "../parts/rich-text-view.ts";
import { addHint } from "../parts/writing.ts";
import { guestView } from "../people/guest-view.ts";
import { Viewer } from "../state/viewer.ts";
import { boardView } from "./board-view.ts";
import { inviteView } from "./cast-view.ts";
import { penView } from "./pen.ts";
import { modesView } from "./table-view.ts";

function mapsView(scene: Situation) {
  const maps = new Map([["", say("Situation.noMap")], ...game.scenes.map((map) => [refOf(map), map.name] as const)]);
  return optionsView([...maps.keys()], scene.map, (map) => ({ label: maps.get(map) ?? "", patch: { map } }));
}

function situationView(viewer: Viewer, scene: Situation, scope: string) {
  const { world } = viewer;
  const pen = penView(viewer, scene, scope);
  const cast = scene.cast.flatMap(({ actor }) => findPerson(world, actor) ?? []);
  return {
    pen,
    board: boardView(viewer, { scene, game: false }, pen),
    scene: {
      ref: scene.ref,
      name: scene.name,
      set: viewer.plain({ type: "scene.set", situation: scene.ref }),
      inPlay: sceneInPlay(world)?.ref === scene.ref,
      modes: modesView(viewer, scene),
      maps: mapsView(scene),
      make: makeView(viewer, pen, scene.ref),
      makeHint: addHint(say("Hand.makeShort"), pen.hidden),
      cast: cast.map((person) => ({
        ref: person.ref,
        name: person.name,
        avatar: personAvatar(person),
        guest: guestView(viewer, scene, person.ref),
      })),
      invite: inviteView(viewer, scene.ref, [...world.party(), ...cast.map(({ ref }) => ref)], pen),
    },
  };
}

function campaignView(viewer: Viewer, scope: string) {
  const purse = gmPurse(viewer.world);
  const pen = penView(viewer, undefined, scope);
  return { pen, board: boardView(viewer, { game: true }, pen), purse: purse && pointsView(viewer, purse, true) };
}

/** A situation or the campaign, as the GM sees it on its sheet. */
export async function sceneSheetView(
  document: Actor.Implementation,
  scope: string,
  editable: boolean,
): Promise<object> {
  const viewer = new Viewer(document);
  const scene = find(viewer.world, refOf(document), "situation");
  if (!scene) return campaignView(viewer, scope);
  const notes = await richTextView(document, "system.notes", scene.notes, editable);
  return { ...situationView(viewer, scene, scope), notes, packed: !!document.pack };
}
