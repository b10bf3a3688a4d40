import { CAMPAIGN, type Ref, type Say } from "../base/index.ts";
import {
  controls,
  type Entity,
  type LedgerLine,
  type LogRecord,
  type Step,
  stepsOf,
  undoable,
  type User,
  type World,
} from "../engine/index.ts";
import { aspectsInPlay, hiddenActors, isSecret, seesCard } from "../sight/index.ts";

/** One command, as one user may read it. */
interface HistoryLine {
  id: string;
  /** What it did. Only the GM gets this: the others read the points alone. */
  what: string;
  /** Who gave it, if the reader is a GM and it was someone else. */
  user: string;
  points: Pick<LedgerLine, "name" | "delta" | "cause" | "detail">[];
  undone: boolean;
  undoable: boolean;
}

/** Fields whose change says what a command did. Each is a key under `FOURFOLD.History.did`, and the first that fits is used. */
const TELLING = [
  "plays",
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

/** Finds an entity, or what it was when a later command deleted it. */
type Recall = (ref: Ref) => Entity | undefined;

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
  // A check's summary tells its result, which its earlier commands knew nothing of.
  if (entity.type === "check" && entity.sides[0]) return say("History.check", { name: entity.sides[0].name });
  if ("summary" in entity) return entity.summary;
  return "name" in entity ? entity.name : say("Undo.encounter");
}

/** Subjects whose commands touch the whole table at once. Each is a key under `FOURFOLD.History`. */
const OCCASIONS = ["session.", "scenario.", "milestone.grant"];

/** Tells a command by what it was most about: a new card, a thing of its subject's type, or else the first it touched. */
function describe({ type: command }: LogRecord, touched: Touch[], recall: Recall, say: Say): string {
  const [subject] = command.split(".");
  if (OCCASIONS.some((prefix) => command.startsWith(prefix))) return say(`History.${subject}`);
  if (command === "scene.end") {
    const left = touched.find(({ step }) => step.ref === CAMPAIGN)?.step.before?.situation;
    const scene = typeof left === "string" ? recall(left) : undefined;
    return say("History.did.end", { name: scene?.type === "situation" ? scene.name : say("History.scene") });
  }
  if (command === "roster.add") {
    const joined = touched.filter(({ entity }) => entity?.type === "combatant").map((touch) => nameOf(touch, say));
    if (joined.length > 0) return say("History.did.joined", { name: joined.join(", ") });
  }
  const rank = ({ entity, step: { ref, before, fields } }: Touch): number => {
    const card = ref.startsWith("ChatMessage.");
    if ((card && !before) || (subject === "scene" && before && fields.includes("plays"))) return 0;
    if (entity?.type === (subject === "scene" ? "situation" : subject)) return 1;
    return card ? 2 : ref === CAMPAIGN ? 4 : 3;
  };
  const [main] = touched.toSorted((a, b) => rank(a) - rank(b));
  return main
    ? say(`History.did.${command === "aspect.move" ? "slot" : verbOf(main)}`, { name: nameOf(main, say) })
    : "";
}

/** What the GM reads of each record, given newest first. A card can be private even from them. */
function narrator(world: World, user: User, say: Say): (record: LogRecord) => string | undefined {
  const deleted = new Map<Ref, Entity>();
  const recall: Recall = (ref) => world.get(ref) ?? deleted.get(ref);
  return (record) => {
    const steps = stepsOf(record);
    if (steps.length === 0) return say("History.damaged");
    for (const step of steps) if (step.deleted) deleted.set(step.ref, step.deleted);
    const touched = steps.map((step) => ({ step, entity: recall(step.ref) }));
    const seen = touched.filter(({ entity }) => !entity || !("summary" in entity) || seesCard(user, entity));
    if (seen.length < touched.length && !record.type.startsWith("scene.")) return undefined;
    return record.type === "undo" ? "" : describe(record, seen, recall, say);
  };
}

/** The latest commands, newest first. The GM reads them all, and the others those that moved points. */
export function historyFor(world: World, user: User, most: number, say: Say): HistoryLine[] {
  const undone = new Set(world.log().flatMap(({ undoes }) => undoes));
  const reachable = new Set(user.gm ? undoable(world).map(({ id }) => id) : []);
  const hidden = hiddenActors(world);
  // An aspect may have been hidden since it was paid for.
  const veiled = user.gm ? [] : aspectsInPlay(world, { ...user, gm: true }).filter((aspect) => isSecret(world, aspect));
  const secrets = new Set(veiled.map(({ name }) => name));
  const tell = narrator(world, user, say);
  const lines: HistoryLine[] = [];
  for (const record of world.log()) {
    if (lines.length >= most) break;
    const told = user.gm ? tell(record) : "";
    if (record.ledger.length === 0 && (!user.gm || record.type === "undo")) continue;
    const trusted = user.gm && told !== undefined;
    lines.push({
      id: record.id,
      what: told ?? say("History.private"),
      user: user.gm && record.user !== user.id ? (world.users().find(({ id }) => id === record.user)?.name ?? "") : "",
      points: record.ledger.map(({ purse, name, delta, cause, detail, secret }) => ({
        name: hidden.has(purse) && !controls(world, user, purse) ? say("Check.unseen") : name,
        delta,
        cause,
        detail: (secret && !trusted) || secrets.has(detail) ? "" : detail,
      })),
      undone: undone.has(record.id),
      undoable: reachable.has(record.id),
    });
  }
  return lines;
}
