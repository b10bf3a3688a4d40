import { say } from "../../data/words.ts";
import {
  actorOf,
  type Card,
  type Check,
  hasRolled,
  isMeasured,
  isOpposed,
  isPlain,
  sideOf,
  tallyOf,
  type Target,
  totalOf,
} from "../../rules/index.ts";
import { figure } from "../base/words.ts";
import type { Viewer } from "../state/viewer.ts";
import { onLadder } from "./check/plain-view.ts";
import { againstOf } from "./check/target-view.ts";
import { needsViewer } from "./in-play.ts";
import { partyAvatar } from "./offers/offer-view.ts";
import { sideAvatar, sideName, traitsName } from "./rolls/side-view.ts";

interface Line {
  text: string;
  avatar?: object;
  /** What stands in for a face. */
  icon?: string;
  aspect?: string;
  /** What the player said that their character does. */
  told?: string;
  figure?: string;
}

/** What a settled check did, where that says more than its outcome. */
function deedLine(check: Check, target: Target): Partial<Line> {
  const words = { name: sideName(actorOf(check)), other: sideName(sideOf(check, target)) };
  const noted = (...kinds: string[]) => check.effects.find(({ kind }) => kinds.includes(kind));
  const [made, hit] = [noted("advantage"), noted("hit")];
  if (made) return { text: say("Line.makes", words), aspect: made.text };
  if (noted("bargainTaken", "bargainUnsaid")) return { figure: "" };
  if (noted("seriousCost", "minorCost")) return { text: say("Line.atCost", words) };
  if (check.action !== "attack" || !isOpposed(check))
    return { text: say(`Line.outcome.${tallyOf(check, target).outcome}`, words) };
  if (noted("conceded")) return { text: say("Line.concedes", words) };
  if (noted("takenOut")) return { text: say("Line.takesOut", words) };
  return { text: hit ? say("Line.hits", { ...words, count: hit.count }) : say("Line.misses", words) };
}

function checkLine(check: Check): Line {
  const actor = actorOf(check);
  const [target, second] = check.targets;
  const head = { avatar: sideAvatar(actor), told: check.narration };
  const name = sideName(actor);
  const traits = traitsName(actor);
  const rolls = traits ? say("Line.rollsWith", { name, traits }) : say("Line.rolls", { name });
  if (isPlain(check))
    return {
      ...head,
      text: rolls,
      figure: hasRolled(actor) ? onLadder(check, totalOf(check, actor, check.action)) : "",
    };
  const tally = target && !second && isMeasured(check, target) ? tallyOf(check, target) : undefined;
  const score = tally?.ready ? `${figure(tally.total)} : ${figure(tally.against)}` : "";
  if (check.open) return { ...head, text: check.sides[1]?.who ? `${name} ${againstOf(check)}` : rolls, figure: score };
  if (!tally || !target?.result) return { ...head, text: check.summary };
  return { ...head, text: check.summary, figure: score, ...deedLine(check, target) };
}

const ICONS: Partial<Record<Card["type"], string>> = {
  contest: "flag-checkered",
  challenge: "list-check",
  exchange: "arrows-left-right",
  call: "bullhorn",
  surprise: "eye",
  feat: "star",
};

function lineOf(viewer: Viewer, card: Card): Line {
  if (card.type === "check") return checkLine(card);
  const text = card.summary;
  if ("who" in card)
    return { text, avatar: partyAvatar(viewer, card.who, card.name), aspect: card.type === "compel" ? card.text : "" };
  return {
    text,
    icon: ICONS[card.type] ?? "dice",
    figure: card.type === "contest" ? card.contenders.map(({ victories }) => victories).join(" : ") : "",
  };
}

/** A card in one line, for `templates/cards/line.hbs`: on a tab, in the tracker, or settled in chat. */
export function lineView(viewer: Viewer, card: Card) {
  const { ref } = card;
  try {
    return { ref, ...lineOf(viewer, card), needed: needsViewer(viewer, card) };
  } catch {
    return { ref, icon: "triangle-exclamation", text: say("Card.damaged") };
  }
}
