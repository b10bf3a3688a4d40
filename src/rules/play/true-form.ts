import { idOf, parentOf, patch } from "../base/index.ts";
import { childrenOf, emit, find, ITEMS, need, type Tx } from "../engine/index.ts";
import { type BigBad, needFighter, type Npc, type Person, standsFor } from "../model/index.ts";
import { freshen } from "../people/copies.ts";
import { consequenceIn, slotsFor, specOf, type Track } from "../people/harm/track.ts";
import { createAspect, ensureScene } from "../scenes/index.ts";
import { castOf, combatantsInPlay, guiseOf, isHidden, relyOnCast, setHidden } from "../sight/index.ts";
import { enlist } from "../turns/roster.ts";
import { zoneOf } from "../turns/space/zones.ts";
import { bringIn } from "./scene-commands.ts";

/** Each consequence goes into the form's largest free slot that is smaller than its own. The lightest kind just goes. */
function carryConsequences(tx: Tx, from: Person, to: Person): void {
  for (const { ref } of [from, to]) tx.relyOn(ref, ITEMS);
  const size = (slot: Track): number => specOf(tx, slot).shifts;
  const lightest = Math.min(...tx.rules.consequences.map(({ shifts }) => shifts));
  for (const old of slotsFor(tx, from.ref).toReversed()) {
    const aspect = consequenceIn(tx, old);
    if (!aspect || size(old) <= lightest) continue;
    const slot = slotsFor(tx, to.ref).findLast((each) => size(each) < size(old) && !consequenceIn(tx, each));
    const { name, invokes, hidden } = aspect;
    const place = slot ? ({ kind: "consequence", slot: idOf(slot.ref) } as const) : ({ kind: "status" } as const);
    createAspect(tx, to.ref, { name, invokes, hidden, ...place });
  }
}

/** The form joins each fight where the fallen one stood, and has a turn this round only if they still had one. */
function takePlace(tx: Tx, fallen: Person, form: Person): void {
  for (const old of combatantsInPlay(tx).filter(({ actor }) => actor === fallen.ref)) {
    const encounter = parentOf(old.ref);
    const postIn = () => childrenOf(tx, encounter, "combatant").find(({ actor }) => actor === form.ref);
    if (!postIn()) enlist(tx, encounter, [form.ref]);
    const post = postIn();
    if (!post) continue;
    const { fight, member } = needFighter(tx, old.ref);
    const { side, place, initiative } = old;
    patch(tx.edit(post), { side, place, initiative, zone: zoneOf(tx, member)?.id ?? "", defeated: false });
    // The turn that is under way stays the last one begun.
    if (member.acted && !fight.encounter.acted.includes(idOf(post.ref)))
      tx.edit(fight.encounter).acted.unshift(idOf(post.ref));
  }
}

/** Brings a fallen big bad's true form into the scene, unhurt. Returns it, unless it no longer exists. */
export function revealForm(tx: Tx, fallen: Npc, { form: ref, carries }: BigBad): Npc | undefined {
  const original = find(tx, ref, "npc");
  tx.relyOn(ref);
  if (!original) return undefined;
  relyOnCast(tx);
  const scene = tx.edit(ensureScene(tx));
  const present = castOf(tx).find((person) => standsFor(person, ref) && person.ref !== fallen.ref);
  const form = need(tx, present?.ref ?? bringIn(tx, scene, original, true).actor, "npc");
  tx.relyOn(form.ref, ITEMS);
  freshen(tx, form);
  takePlace(tx, fallen, form);
  setHidden(tx, form.ref, isHidden(tx, fallen.ref));
  if (carries) carryConsequences(tx, fallen, form);
  emit(tx, "news", { kind: "trueForm", who: fallen.ref, text: guiseOf(tx, form).name });
  return form;
}
