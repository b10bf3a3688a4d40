import { hiddenActors } from "../aspects/in-play.ts";
import { seesCard } from "../engine/card.ts";
import { stepsOf, type LedgerLine, type LogRecord, type Step } from "../engine/log.ts";
import { CAMPAIGN } from "../engine/refs.ts";
import type { Say } from "../engine/refusal.ts";
import { undoable } from "../engine/undo.ts";
import { controls, type User, type World } from "../engine/world.ts";
import type { Entity } from "../entities.ts";

/** One command, as one user may read it. */
export interface HistoryLine {
  id: string;
  /** What it did. Only the GM gets this: the others read the points alone. */
  what: string;
  user: string;
  points: Pick<LedgerLine, "name" | "delta" | "cause" | "detail">[];
  undone: boolean;
  undoable: boolean;
}

/** Fields whose change says what a command did. Each is a key under `FOURFOLD.History.did`, and the first that fits is used. */
const TELLING = [
  "open",
  "entries",
  "sides",
  "effects",
  "marked",
  "invokes",
  "hidden",
  "name",
  "slot",
  "explicit",
  "cards",
  "keep",
  "kept",
  "cast",
  "round",
  "current",
  "points",
];

interface Touch {
  step: Step;
  entity: Entity | undefined;
}

function verbOf({ step: { deleted, before, fields } }: Touch): string {
  if (deleted) return "removed";
  if (!before) return "added";
  const field = TELLING.find((each) => fields.includes(each)) ?? "changed";
  return field === "open" && !before.open ? "reopened" : field;
}

function nameOf({ entity, step }: Touch, say: Say): string {
  if (!entity) return say("History.gone");
  if (entity.type === "campaign") return say(step.fields.includes("points") ? "Points.gm" : "History.game");
  if ("summary" in entity) return entity.summary;
  return "name" in entity ? entity.name : say("Undo.encounter");
}

/** Tells a command by the thing that it was most about: one of its subject's type, else a card, else what came first. */
function describe(record: LogRecord, touched: Touch[], say: Say): string {
  const [subject, action] = record.type.split(".");
  if (subject === "session") return say("History.session");
  const type = subject === "scene" ? "situation" : subject;
  const rank = ({ entity, step }: Touch): number =>
    entity?.type === type ? 0 : step.ref.startsWith("ChatMessage.") ? 1 : step.ref === CAMPAIGN ? 3 : 2;
  // A command that replaces something touches the old one first.
  const main = (action === "play" ? touched.toReversed() : touched).toSorted((a, b) => rank(a) - rank(b))[0];
  if (!main) return "";
  const verb = ["move", "play", "end"].find((each) => each === action) ?? verbOf(main);
  return say(`History.did.${verb}`, { name: nameOf(main, say) });
}

/** The latest commands, newest first. The GM reads them all, and the others those that moved points. */
export function historyFor(world: World, user: User, most: number, say: Say): HistoryLine[] {
  const undone = new Set(world.log().flatMap(({ undoes }) => undoes));
  const reachable = new Set(user.gm ? undoable(world).map(({ id }) => id) : []);
  const hidden = hiddenActors(world);
  return world
    .log()
    .filter(({ type, ledger }) => ledger.length > 0 || (user.gm && type !== "undo"))
    .slice(0, most)
    .map((record) => {
      const touched = user.gm
        ? stepsOf(record).map((step) => ({ step, entity: step.deleted ?? world.get(step.ref) }))
        : [];
      // A card can be private even from the GM.
      const unseen = touched.filter(({ entity }) => entity && "summary" in entity && !seesCard(user, entity));
      const told = describe(
        record,
        touched.filter((each) => !unseen.includes(each)),
        say,
      );
      const masked = unseen.length > 0 && !record.type.startsWith("scene.");
      return {
        id: record.id,
        what: masked ? say("History.private") : record.type === "undo" ? "" : told,
        user: user.gm ? (world.users().find(({ id }) => id === record.user)?.name ?? "") : "",
        points: record.ledger.map(({ purse, name, delta, cause, detail, secret }) => ({
          name: hidden.has(purse) && !controls(world, user, purse) ? say("Check.unseen") : name,
          delta,
          cause,
          detail: secret && (masked || !user.gm) ? "" : detail,
        })),
        undone: undone.has(record.id),
        undoable: reachable.has(record.id),
      };
    });
}
