import { faceFor, isBundled, picture } from "../../data/pictures.ts";
import { isPictured } from "../../data/store/guards.ts";
import { playersNpcRefs } from "../../data/store/indexes.ts";
import { say } from "../../data/words.ts";
import type { Person } from "../../rules/index.ts";

/** `tone` picks the side's colour: 0 for the PCs, 1 for the NPCs, and on from there. The name "?" is someone unseen. */
export function avatarView(name: string, img: string, tone: number) {
  const unseen = name === "?" || name === say("Check.unseen");
  const face = isPictured(img) ? img : unseen ? picture("faces", "uncertainty") : faceFor(name);
  return { img: isBundled(face) ? `${face}#bare` : face, number: / \(?(\d{1,2})\)?$/.exec(name)?.[1] ?? "", tone };
}

/** A bundled backdrop is a shape in the theme's colour, and any other picture fills the stage. */
export const backdropView = (img: string) => (isBundled(img) ? { shape: img } : { photo: isPictured(img) ? img : "" });

/** The things that players own have the PCs' colour. */
export const toneOf = (person: Person): number =>
  person.type === "character" || (person.thing && playersNpcRefs().includes(person.ref)) ? 0 : 1;

export const personAvatar = (person: Person) => avatarView(person.name, person.img, toneOf(person));

export const identityView = (person: Person) => ({
  ref: person.ref,
  name: person.name,
  img: isPictured(person.img) ? person.img : faceFor(person.name),
  avatar: personAvatar(person),
  pronouns: person.type === "character" ? person.pronouns : "",
});
