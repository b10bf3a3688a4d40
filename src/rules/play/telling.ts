import * as v from "valibot";
import { listIn, parentOf, type Reason, type Ref, type Say } from "../base/index.ts";
import { type Entity, type LogRecord, type Step, stepsOf, type User, type World } from "../engine/index.ts";
import { isBeat, type OutcomeNote } from "../model/index.ts";
import { retellEntity, type Seen, seenBy, seesCard } from "../sight/index.ts";
import { isCountdownTick } from "./countdown-triggers.ts";

// Tells a record as a sentence. Each command has a string under `FOURFOLD.History`, which may use any of `Told`.

type Input = Record<string, unknown>;
type Told = Record<"who" | "what" | "card" | "to" | "text" | "value", string>;

/** Finds an entity, or what it was when a command deleted it. */
type Recall = (ref: unknown) => Entity | undefined;

const by =
  (...fields: string[]) =>
  (input: Input): string =>
    fields.map((field) => String(input[field])).join("-");

/** Commands with a string for each thing that they can do. */
const VARIANTS: Record<string, (input: Input) => string> = {
  "aspect.add": ({ kind }) => (kind === "consequence" ? "consequence" : "other"),
  "aspect.invokes": ({ from, to }) => (from && to ? "handed" : to ? "added" : "taken"),
  "aspect.mark": by("mark", "on"),
  "aspect.note": ({ secret }) => (secret ? "secret" : "open"),
  "bargain.answer": by("take"),
  "check.hold": by("hold"),
  "check.opponent": by("on"),
  "compel.answer": by("accept"),
  "encounter.hide": by("hidden"),
  "game.gather": by("on"),
  "gear.hold": by("inHand"),
  "obstacle.cover": by("on"),
  "harm.fall": ({ delta }) => (delta === 1 ? "fell" : "rose"),
  "harm.takenOut": by("takenOut"),
  "points.away": by("away"),
  "question.rule": by("ruling"),
  "roll.force": by("on"),
  "roster.set": (input) =>
    ["hidden", "defeated"].flatMap((field) => (field in input ? `${field}-${by(field)(input)}` : []))[0] ?? "other",
  "scene.cast": ({ present, hidden }) => (present === false ? "left" : hidden ? "hidden" : "shown"),
  "scene.explicit": by("explicit"),
  "scene.set": (input) => ("folder" in input ? "folder" : "other"),
  "scene.keepCard": by("keep"),
  "track.mark": by("marked"),
};

/** The outcome notes that are told after their command, each by a string under `FOURFOLD.History.note`. */
export const TOLD_NOTES = [
  "stress",
  "consequence",
  "takenOut",
  "shrunk",
  "boost",
  "advantage",
  "backfired",
  "removed",
  "moved",
];

const parseInput = ({ input }: LogRecord): Input =>
  v.parse(v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), {}), input);

function wordsOf(input: Input, touched: Entity[], recall: Recall, say: Say): Told {
  const nameOf = (entity: Entity | undefined): string => {
    if (entity?.type === "campaign") return say("Points.gm");
    return entity && "name" in entity && !("summary" in entity) ? entity.name : "";
  };
  const named = (...values: unknown[]): string =>
    listIn(
      say,
      values.flat().flatMap((ref) => nameOf(recall(ref)) || []),
    );
  const text = (...values: unknown[]): string =>
    values
      .flatMap((value) => (typeof value === "string" || typeof value === "number" ? String(value) : []))
      .find(Boolean) ?? "";
  const card = [recall(input.card), ...touched].find((entity) => entity !== undefined && "summary" in entity);
  const sides = card && "sides" in card ? card.sides : [];
  const meant = [input.side, input.sides, input.members].flat();
  const onCard = listIn(
    say,
    sides.flatMap(({ id, name }) => (meant.includes(id) && name) || []),
  );
  const subject = card && "who" in card ? card.name : card?.type === "check" ? (sides[0]?.name ?? "") : "";
  const item = recall(input.aspect || input.track || input.stunt || input.gear || input.item || input.trait);
  const scene = recall(input.situation);
  const encounter = touched.find((entity) => entity.type === "encounter");
  const who =
    named(input.actor, input.actors, input.who, input.opponent, input.combatant, input.purse, input.token, input.of) ||
    onCard ||
    subject ||
    named(item ? parentOf(item.ref) : input.to) ||
    nameOf(touched.find((entity) => entity.type === "combatant" && entity.ref !== encounter?.ref));
  const lost = say("History.gone");
  return {
    who: who || say("History.someone"),
    what:
      nameOf(item) ||
      text(input.text, input.name) ||
      (input.kind ? nameOf(touched.find(({ type }) => type === "npc")) : "") ||
      nameOf(scene) ||
      (item || input.aspect ? lost : say("History.theScene")),
    card: card ? say(`History.card.${card.type}`, { name: subject }) : lost,
    to: named(input.to, input.other) || say("History.theScene"),
    text: text(input.text),
    value: text(input.delta, input.value),
  };
}

/**
 * Returns what tells each record to one user, who must be given the whole log, newest first. It tells nothing of a record
 * that touched what the user does not see.
 */
export function narrator(world: Seen): (record: LogRecord) => () => string | undefined {
  const { user, say, hides } = world;
  const deleted = new Map<Ref, Entity>();
  const recall: Recall = (ref) =>
    typeof ref === "string" && ref.includes(".") ? (world.get(ref) ?? deleted.get(ref)) : undefined;
  const undone = new Set(world.log().flatMap(({ undoes }) => undoes));
  /** How many notes each card had before the records told so far. */
  const noted = new Map<Ref, number>();

  function notesOf(steps: Step[]): OutcomeNote[] {
    return steps.flatMap(({ ref, before }) => {
      const card = recall(ref);
      if (!card || !("effects" in card) || !Array.isArray(before?.effects)) return [];
      const notes = card.effects.slice(before.effects.length, noted.get(ref));
      noted.set(ref, before.effects.length);
      return notes.filter(({ kind }) => TOLD_NOTES.includes(kind));
    });
  }

  return (record) => {
    const steps = stepsOf(record).filter((step) => !isBeat(step) || record.type.startsWith("story."));
    for (const step of steps) if (step.deleted) deleted.set(step.ref, retellEntity(world, step.deleted));
    const notes = undone.has(record.id) || record.undoes.length > 0 ? [] : notesOf(steps);
    return () => {
      if (record.undoes.length > 0) return "";
      if (steps.length === 0) return say("History.damaged");
      const touched = steps.flatMap(({ ref }) => recall(ref) ?? []);
      const input = parseInput(record);
      // A player is told nothing of what was deleted, since that may have been hidden.
      // A hidden countdown that moved by itself must not make a command read differently.
      const own = record.type.startsWith("countdown.")
        ? steps
        : steps.filter(({ ref }) => !isCountdownTick(world.truth, world.truth.get(ref)));
      const partly = own.some(
        ({ ref, deleted: gone }) => hides(ref) || (gone && (!user.gm || ("summary" in gone && !seesCard(user, gone)))),
      );
      const named = Object.values(input)
        .flat()
        .some((ref) => typeof ref === "string" && hides(ref));
      if (named || (!user.gm && record.type === "aspect.note" && input.secret) || (partly && (input.mode || !user.gm)))
        return undefined;
      const variant = VARIANTS[record.type]?.(input);
      const told = say(`History.${record.type}${variant ? `.${variant}` : ""}`, wordsOf(input, touched, recall, say));
      const more = notes.map(({ kind, who, aspect, text, count }) => {
        const [person, made] = [recall(who), recall(aspect)];
        const name = person && "name" in person ? person.name : say("History.someone");
        return say(`History.note.${kind}`, { who: name, what: made?.type === "aspect" ? made.name : text, count });
      });
      return more.length > 0 ? more.join(" · ") : told;
    };
  };
}

const MOST_LINES = 8;

/** Puts the records that a refusal names into words, as far as its reader may know them. */
export function withLines(world: World, user: User, { records, ...reason }: Reason, say: Say): Reason {
  if (!records) return reason;
  const tell = narrator(seenBy(world, user, say));
  const lines = world.log().flatMap((record) => {
    const told = tell(record);
    return records.includes(record.id) ? [told] : [];
  });
  const shown = lines
    .toReversed()
    .slice(0, MOST_LINES)
    .map((told) => told() ?? say("History.private"));
  if (lines.length > shown.length) shown.push(say("History.more", { count: lines.length - shown.length }));
  return { ...reason, data: { ...reason.data, lines: shown.join("; ") } };
}
