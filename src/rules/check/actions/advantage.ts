import { aspectsOn, removeAspect, takeInvoke, type Aspect } from "../../aspects/aspect.ts";
import { teamOf } from "../../aspects/holders.ts";
import { addAspect } from "../../aspects/in-play.ts";
import { refuse, type Say } from "../../engine/refusal.ts";
import type { Tx } from "../../engine/tx.ts";
import { find, type World } from "../../engine/world.ts";
import { findPerson } from "../../people/person.ts";
import { effect, type Effect } from "../../rolls/effect.ts";
import { sceneInPlay } from "../../scenes/situation.ts";
import { defenderBoost, grantBoost, holderFor, invokesFor, madeEffect, type Blow, type Choice } from "../blow.ts";

type Gainer = "actor" | "target";

const holderOf = (blow: Blow, to: Gainer): string =>
  to === "actor" ? holderFor(blow.actor, blow.target) : holderFor(blow.target, blow.actor);
const earned = (blow: Blow): number => (blow.outcome === "style" ? 2 : 1);
const about = ({ ref, name, hidden }: Aspect): Partial<Effect> => ({ aspect: ref, text: name, hidden });

function create(tx: Tx, blow: Blow, to: Gainer): Effect[] {
  const { on, text } = blow.subject;
  const owner = findPerson(tx, { scene: "", self: blow.actor.who, target: blow.target.who }[on])?.ref ?? "";
  const aspect = addAspect(tx, owner, {
    name: text || tx.say("Aspect.unnamedAdvantage"),
    kind: owner ? "status" : "aspect",
    invokes: invokesFor(holderOf(blow, to), earned(blow)),
    hidden: blow.secret,
  });
  return [madeEffect(to === "actor" ? "advantage" : "backfired", blow.actor, aspect, !text)];
}

function addInvokes(tx: Tx, blow: Blow, aspect: Aspect, to: Gainer): Effect[] {
  tx.edit(aspect).invokes.push(...invokesFor(holderOf(blow, to), earned(blow)));
  return [
    effect(to === "actor" ? "invokes" : "lostInvoke", { ...about(aspect), who: blow.actor.who, count: earned(blow) }),
  ];
}

function reveal(tx: Tx, blow: Blow, to: Gainer): Effect[] {
  const aspect = unknownAspect(tx, blow);
  if (!aspect) return [effect("nothingFound"), ...(to === "actor" ? grantBoost(tx, blow, "actor") : [])];
  const revealed = Object.assign(tx.edit(aspect), { hidden: false });
  return [effect("revealed", about(revealed)), ...addInvokes(tx, blow, revealed, to)];
}

/** The hidden aspect that the GM chose, or else the first one on the opponent (on the scene, against a number). */
function unknownAspect(world: World, { subject, target }: Blow): Aspect | undefined {
  const hidden = aspectsOn(world, target.who || (sceneInPlay(world)?.ref ?? "")).find((aspect) => aspect.hidden);
  return find(world, subject.aspect, "aspect") ?? hidden;
}

function change(tx: Tx, blow: Blow, aspect: Aspect): Effect[] {
  const { mode, text } = blow.subject;
  if (mode === "reword") {
    const reworded = Object.assign(tx.edit(aspect), { name: text || aspect.name });
    const told = effect("reworded", { ...about(reworded), who: blow.actor.who, unnamed: !text });
    return [told, ...addInvokes(tx, blow, reworded, "actor")];
  }
  if (mode === "remove") {
    if (aspect.kind === "consequence") refuse("consequenceStays");
    removeAspect(tx, aspect);
  } else {
    const team = teamOf(tx, holderOf(blow, "actor"));
    const holder =
      aspect.invokes.find((each) => each === blow.target.who || teamOf(tx, each) !== team) ?? aspect.invokes[0];
    if (holder) takeInvoke(tx, aspect, holder);
  }
  const boost = blow.outcome === "style" ? grantBoost(tx, blow, "actor") : [];
  return [effect(mode === "remove" ? "removed" : "weakened", about(aspect)), ...boost];
}

export function advantageChoices(world: World, blow: Blow, say: Say): Choice[] {
  const { outcome, subject } = blow;
  const choice = (id: string, apply: Choice["apply"], names = false): Choice => ({
    id,
    label: say(`Choice.${id}`, { count: earned(blow) }),
    apply,
    names,
  });
  const fail = (more: Choice["apply"] = () => []): Choice =>
    choice("fail", (tx) => [...more(tx), ...defenderBoost(tx, blow)]);
  const boost = choice(
    "boost",
    (tx) => grantBoost(tx, blow, "actor", subject.mode === "new" ? subject.text : ""),
    subject.mode === "new",
  );

  if (subject.mode === "new") {
    if (outcome === "fail") {
      return [fail(), choice("backfire", (tx) => [...create(tx, blow, "target"), ...defenderBoost(tx, blow)])];
    }
    return [outcome === "tie" ? boost : choice("create", (tx) => create(tx, blow, "actor"), true)];
  }

  if (subject.mode === "discover") {
    const own = world.rules.variants.unknownAspects;
    if (outcome !== "fail")
      return [outcome === "tie" && own ? boost : choice("discover", (tx) => reveal(tx, blow, "actor"))];
    if (own)
      return [fail(), choice("revealAgainst", (tx) => [...reveal(tx, blow, "target"), ...defenderBoost(tx, blow)])];
    return [
      fail((tx) => {
        const aspect = unknownAspect(tx, blow);
        // Saying that a hidden aspect gained an invoke would give away that there is one.
        if (aspect) addInvokes(tx, blow, aspect, "target");
        return [];
      }),
    ];
  }

  const existing = (tx: Tx): Aspect => find(tx, subject.aspect, "aspect") ?? refuse("chooseAspect");
  if (subject.mode === "invoke") {
    if (outcome === "fail") return [fail((tx) => addInvokes(tx, blow, existing(tx), "target"))];
    return [choice("invokes", (tx) => addInvokes(tx, blow, existing(tx), "actor"))];
  }
  if (outcome === "fail") return [fail()];
  return [
    outcome === "tie" ? boost : choice(subject.mode, (tx) => change(tx, blow, existing(tx)), subject.mode === "reword"),
  ];
}
