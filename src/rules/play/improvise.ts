import * as v from "valibot";
import { actorRef, is, refuse, sameName } from "../base/index.ts";
import { ANY_ENCOUNTER, command, gm, type Tx } from "../engine/index.ts";
import { newNpc } from "../model/index.ts";
import { nameOf, type Rules } from "../options/index.ts";
import { listedTraits } from "../people/convert/traits.ts";
import { noteVisitor, unusedName } from "../people/copies.ts";
import { shapeNpc } from "../people/npc.ts";
import { readRatings } from "../people/typed-ratings.ts";
import { createAspect, ensureScene } from "../scenes/index.ts";
import { castOf, encounterInPlay, setHidden } from "../sight/index.ts";
import { enlist } from "../turns/roster.ts";
import { bringIn } from "./scene-commands.ts";

const MOST_MEMBERS = 99;
const MOST_ASPECTS = 10;

/** Whether a part of the line is a rating: it has a signed number, or is one of the rules' traits with at most a rating beside it. */
function isRating({ rules, say }: Tx, part: string): boolean {
  if (/[+−]\s?\d|(?:^|[\s(])[–-]\d/u.test(part)) return true;
  const isRung = (word: string): boolean => rules.ladder.rungs.some((rung) => sameName(nameOf(rung, say), word));
  const words = part.split(/[\s:()]+/u).filter((word) => word && !/^\d+$/u.test(word) && !isRung(word));
  return listedTraits(rules, say).some(({ name }) => sameName(name, words.join(" ")));
}

/** A mob's template for several. For one, that whose best rating is nearest to the best that was typed. */
function templateFor({ rules, say }: Tx, members: number, ratings: string): Rules["npcs"][number] {
  const typed = readRatings(rules, ratings, say).flatMap(({ rating }) => rating ?? []);
  const best = typed.length > 0 ? Math.max(...typed) - rules.npcOffset : 2;
  const gap = (template: Rules["npcs"][number]): number => Math.abs(Math.max(...template.ratings) - best);
  const [nearest] = rules.npcs.filter((each) => each.members > 1 === members > 1).toSorted((a, b) => gap(a) - gap(b));
  return { ...(nearest ?? { key: "", name: "", ratings: [], boxes: 1, slots: 0 }), members };
}

export const improviseCommands = {
  /**
   * Makes someone from a line such as "3 dock thugs, Fight +2, Bored and Underpaid", and brings them into the scene and its
   * encounter. They are their own copy, so they go when the scene ends unless the GM keeps them.
   */
  "npc.make": command({
    input: { text: is.text, hidden: v.optional(v.boolean(), false) },
    who: gm,
    decide(tx, { text, hidden }) {
      const [head = "", ...rest] = text.split(/[,;]/u).flatMap((part) => part.trim() || []);
      const [, count = "1", called = head] = /^(\d+)\s*[x×]?\s+(.+)$/u.exec(head) ?? [];
      if (!/\p{L}/u.test(called) || /[+−]\s?\d/u.test(called)) refuse("npcUnnamed");
      const members = Number(count);
      if (members < 1 || members > MOST_MEMBERS) refuse("mobSize", { limit: MOST_MEMBERS });
      const ratings = rest.filter((part) => isRating(tx, part)).join();
      const aspects = rest.filter((part) => !isRating(tx, part));
      if (aspects.length > MOST_ASPECTS) refuse("npcAspects", { limit: MOST_ASPECTS });

      const scene = tx.edit(ensureScene(tx));
      const base = called.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
      const taken = castOf(tx).map(({ name }) => name);
      const ref = actorRef(tx.newId());
      const npc = tx.create({ ...newNpc(ref, unusedName(base, taken)), members, copyOf: ref });
      shapeNpc(tx, npc, templateFor(tx, members, ratings), ratings);
      for (const name of aspects) createAspect(tx, ref, { name });
      noteVisitor(tx, ref);
      bringIn(tx, scene, npc, true);
      if (hidden) setHidden(tx, ref, true);
      tx.relyOn(ANY_ENCOUNTER, "hidden");
      const encounter = tx.activeEncounter();
      if (encounter && encounterInPlay(tx, encounter)) enlist(tx, encounter, [ref]);
    },
  }),
};
