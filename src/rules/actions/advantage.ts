import { patch, refuse, type Say } from "../base/index.ts";
import { find, type Tx, type World } from "../engine/index.ts";
import {
  type Aspect,
  aspectsOn,
  findPerson,
  type OutcomeNote,
  outcomeNote,
  scaleGains,
  sceneInPlay,
} from "../model/index.ts";
import { addAspect, removeAspect, takeInvoke } from "../scenes/index.ts";
import { teamOf } from "../sight/index.ts";
import {
  type ActionResult,
  type Choice,
  defenderBoost,
  grantBoost,
  holderFor,
  invokesFor,
  madeNote,
} from "./result.ts";

type Gainer = "actor" | "target";

const holderOf = (result: ActionResult, to: Gainer): string =>
  to === "actor" ? holderFor(result.actor, result.target) : holderFor(result.target, result.actor);
const earned = ({ outcome, shifts, actor, target }: ActionResult): number =>
  (outcome === "style" ? 2 : 1) + (shifts > 0 ? scaleGains(actor, target, "advantage").invokes : 0);
const about = ({ ref, name, hidden }: Aspect): Partial<OutcomeNote> => ({ aspect: ref, text: name, hidden });

function create(tx: Tx, result: ActionResult, to: Gainer): OutcomeNote[] {
  const { on, text } = result.subject;
  const owner = findPerson(tx, { scene: "", self: result.actor.who, target: result.target.who }[on])?.ref ?? "";
  const aspect = addAspect(tx, owner, {
    name: text || tx.say("Aspect.unnamedAdvantage"),
    kind: owner ? "status" : "aspect",
    invokes: invokesFor(holderOf(result, to), earned(result)),
    hidden: result.secret,
  });
  return [madeNote(to === "actor" ? "advantage" : "backfired", result.actor, aspect, !text)];
}

function addInvokes(tx: Tx, result: ActionResult, aspect: Aspect, to: Gainer): OutcomeNote[] {
  tx.edit(aspect).invokes.push(...invokesFor(holderOf(result, to), earned(result)));
  return [
    outcomeNote(to === "actor" ? "invokes" : "lostInvoke", {
      ...about(aspect),
      who: result.actor.who,
      count: earned(result),
    }),
  ];
}

function reveal(tx: Tx, result: ActionResult, to: Gainer): OutcomeNote[] {
  const aspect = unknownAspect(tx, result);
  if (!aspect) return [outcomeNote("nothingFound"), ...(to === "actor" ? grantBoost(tx, result, "actor") : [])];
  const revealed = patch(tx.edit(aspect), { hidden: false });
  return [outcomeNote("revealed", about(revealed)), ...addInvokes(tx, result, revealed, to)];
}

/** The hidden aspect that the GM chose, or else the first one on the opponent (on the scene, against a number). */
function unknownAspect(world: World, { subject, target }: ActionResult): Aspect | undefined {
  const hidden = aspectsOn(world, target.who || (sceneInPlay(world)?.ref ?? "")).find((aspect) => aspect.hidden);
  return find(world, subject.aspect, "aspect") ?? hidden;
}

function change(tx: Tx, result: ActionResult, aspect: Aspect): OutcomeNote[] {
  const { mode, text } = result.subject;
  if (mode === "reword") {
    const reworded = patch(tx.edit(aspect), { name: text || aspect.name });
    const told = outcomeNote("reworded", { ...about(reworded), who: result.actor.who, unnamed: !text });
    return [told, ...addInvokes(tx, result, reworded, "actor")];
  }
  if (mode === "remove") {
    if (aspect.kind === "consequence") refuse("consequenceStays");
    removeAspect(tx, aspect);
  } else {
    const team = teamOf(tx, holderOf(result, "actor"));
    const holder =
      aspect.invokes.find((each) => each === result.target.who || teamOf(tx, each) !== team) ?? aspect.invokes[0];
    if (holder) takeInvoke(tx, aspect, holder);
  }
  const boost = result.outcome === "style" ? grantBoost(tx, result, "actor") : [];
  return [outcomeNote(mode === "remove" ? "removed" : "weakened", about(aspect)), ...boost];
}

export function advantageChoices(world: World, result: ActionResult, say: Say): Choice[] {
  const { outcome, subject } = result;
  const choice = (id: string, apply: Choice["apply"], names = false): Choice => ({
    id,
    label: say(`Choice.${id}`, { count: earned(result) }),
    apply,
    names,
  });
  const fail = (more: Choice["apply"] = () => []): Choice =>
    choice("fail", (tx) => [...more(tx), ...defenderBoost(tx, result)]);
  const boost = choice(
    "boost",
    (tx) => grantBoost(tx, result, "actor", subject.mode === "new" ? subject.text : ""),
    subject.mode === "new",
  );

  if (subject.mode === "new") {
    if (outcome === "fail") {
      return [fail(), choice("backfire", (tx) => [...create(tx, result, "target"), ...defenderBoost(tx, result)])];
    }
    return [outcome === "tie" ? boost : choice("create", (tx) => create(tx, result, "actor"), true)];
  }

  if (subject.mode === "discover") {
    const own = world.rules.variants.unknownAspects;
    if (outcome !== "fail")
      return [outcome === "tie" && own ? boost : choice("discover", (tx) => reveal(tx, result, "actor"))];
    if (own)
      return [fail(), choice("revealAgainst", (tx) => [...reveal(tx, result, "target"), ...defenderBoost(tx, result)])];
    return [
      fail((tx) => {
        const aspect = unknownAspect(tx, result);
        // Saying that a hidden aspect gained an invoke would give away that there is one.
        if (aspect) addInvokes(tx, result, aspect, "target");
        return [];
      }),
    ];
  }

  const existing = (tx: Tx): Aspect => find(tx, subject.aspect, "aspect") ?? refuse("chooseAspect");
  if (subject.mode === "invoke") {
    if (outcome === "fail") return [fail((tx) => addInvokes(tx, result, existing(tx), "target"))];
    return [choice("invokes", (tx) => addInvokes(tx, result, existing(tx), "actor"))];
  }
  if (outcome === "fail") return [fail()];
  return [
    outcome === "tie"
      ? boost
      : choice(subject.mode, (tx) => change(tx, result, existing(tx)), subject.mode === "reword"),
  ];
}
