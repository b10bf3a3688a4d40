import { refOf } from "../../data/store.ts";
import { childrenOf, findPerson } from "../../rules/index.ts";
import { readyStuntsView } from "../making/ready-stunts.ts";
import { stuntOffers } from "../making/stunt-offers.ts";
import { identityView } from "../parts/avatar-view.ts";
import { richTextView } from "../parts/rich-text-view.ts";
import { playView } from "../people/person-view.ts";
import { Viewer } from "../state/viewer.ts";
import { lackingView } from "./advice-view.ts";
import { editView } from "./edit-view.ts";
import { growthView } from "./growth-view.ts";

/** All that this user sees of a character's or an NPC's sheet. */
export async function sheetView(document: Actor.Implementation, isEditable: boolean): Promise<object | undefined> {
  const viewer = new Viewer(document);
  const person = findPerson(viewer.world, refOf(document));
  if (!person) return undefined;
  const identity = identityView(person);
  if (document.limited) return { ...identity, limited: true };
  const editing = isEditable ? viewer.toggle(`${person.ref} edit`) : undefined;
  const edit = !!editing?.on;
  const described = [
    ...childrenOf(viewer.world, person.ref, "stunt"),
    ...childrenOf(viewer.world, person.ref, "extra"),
  ];
  const descriptions = await Promise.all(
    described.map(async ({ ref, description }) => [ref, (await richTextView(document, "", description, false)).html]),
  );
  return {
    ...identity,
    editing,
    lacking: isEditable && lackingView(viewer, person),
    growth: person.type === "character" && growthView(viewer, person, isEditable && !document.pack),
    play: playView(viewer, person),
    edit: edit && editView(viewer, person, await readyStuntsView(viewer.world, person), await stuntOffers()),
    descriptions: Object.fromEntries(descriptions),
    notes: await richTextView(document, "system.notes", person.notes, edit),
    gmNotes: viewer.user.gm && (await richTextView(document, "system.gmNotes", person.gmNotes, edit)),
  };
}
