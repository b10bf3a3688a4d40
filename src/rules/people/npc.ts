import * as v from "valibot";
import { is, itemRef, patch, refuse } from "../base/index.ts";
import { childrenOf, command, gm, need, ownsActor, type Tx } from "../engine/index.ts";
import { nextSort, type Npc, type Trait } from "../model/index.ts";
import { nameOf } from "../options/index.ts";
import { consequenceIn, createTrack, kindOfTrack } from "./harm/track.ts";
import { startingTracks } from "./starting.ts";

const MOST_TYPED = 30;
const RATED = /^(?<name>.*?)(?:[\s:]+|(?=[+−]))(?<sign>[+−-]?)(?<digits>\d+)$/u;

/** One typed trait. A signed number is a rating as Fate gives it, and moves by the offset. A bare one is taken as it is. */
function parseTrait(text: string, offset: number): { name: string; rating: number | undefined } {
  const { name = text, sign, digits } = RATED.exec(text)?.groups ?? {};
  if (!name || /^[+−-]?\d+$/u.test(name)) refuse("traitUnnamed", { text });
  if (!digits) return { name, rating: undefined };
  const rating = sign ? offset + (sign === "+" ? 1 : -1) * Number(digits) : Number(digits);
  return Math.abs(rating) > 99 ? refuse("number") : { name, rating };
}

/** Adds the traits in a line such as "Brawling, Keeping watch +1". Those with no number take the template's ratings in turn. */
function addTraits(tx: Tx, npc: Npc, line: string): void {
  const typed = line.split(/[,;]/u).flatMap((part) => part.trim() || []);
  if (typed.length > MOST_TYPED) refuse("tooManyTraits", { limit: MOST_TYPED });
  const { npcOffset, npcs, traits: lists } = tx.rules;
  const ratings = npcs.find(({ key }) => key === npc.role)?.ratings ?? [npc.rating - npcOffset + 1];
  for (const { name, rating } of typed.map((text) => parseTrait(text, npcOffset))) {
    const isNamed = (other: string): boolean => other.toLocaleLowerCase() === name.toLocaleLowerCase();
    const held = childrenOf(tx, npc.ref, "trait");
    const old = held.find((trait) => isNamed(trait.name));
    if (old) {
      tx.edit(old).rating = rating ?? old.rating;
      continue;
    }
    const known = lists.flatMap(({ traits }) => traits).find((trait) => isNamed(nameOf(trait, tx.say)));
    tx.create<Trait>({
      type: "trait",
      ref: itemRef(npc.ref, tx.newId()),
      sort: nextSort(tx, npc.ref),
      name: known ? nameOf(known, tx.say) : name,
      description: "",
      grantedBy: "",
      key: known?.key ?? "",
      list: "",
      rating: rating ?? npcOffset + (ratings[held.length] ?? ratings.at(-1) ?? 0),
    });
  }
}

export const npcCommands = {
  /** Gives an NPC a template's numbers and tracks, and the traits in `text`. A slot that holds a consequence stays. */
  "npc.shape": command({
    input: { actor: is.ref, role: is.id, text: v.optional(is.line, "") },
    who: ownsActor,
    decide(tx, { actor, role, text }) {
      const template = tx.rules.npcs.find(({ key }) => key === role) ?? refuse("changed");
      const npc = tx.edit(need(tx, actor, "npc"));
      patch(npc, { role, rating: tx.rules.npcOffset, members: Math.max(1, template.members), fallen: 0 });
      const old = childrenOf(tx, actor, "track").filter(
        (track) => kindOfTrack(track)?.absorbs !== "never" && !track.grantedBy,
      );
      const kept = old.filter((track) => consequenceIn(tx, track));
      for (const track of old) if (!kept.includes(track)) tx.remove(track);
      for (const track of startingTracks(tx.rules, tx.say, template)) {
        if (!kept.some(({ key }) => key && key === track.key)) createTrack(tx, actor, track);
      }
      addTraits(tx, npc, text);
    },
  }),

  /** Keeps a scene's copy as an NPC of the library. */
  "npc.keep": command({
    input: { actor: is.ref },
    who: gm,
    decide: (tx, { actor }) => void patch(tx.edit(need(tx, actor, "npc")), { copyOf: "", stock: "no" }),
  }),

  "npc.traits": command({
    input: { actor: is.ref, text: is.text },
    who: ownsActor,
    decide: (tx, { actor, text }) => addTraits(tx, need(tx, actor, "npc"), text),
  }),
};
