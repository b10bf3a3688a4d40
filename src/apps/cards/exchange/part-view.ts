import { namesInRow, say } from "../../../data/words.ts";
import {
  allChoices,
  aspectsInPlay,
  blockWeapons,
  boostTakers,
  chosenOf,
  deedsFor,
  type ExchangeCard,
  findPerson,
  hasRolled,
  hitOf,
  isPast,
  isUnseen,
  methodOf,
  needSide,
  partChoices,
  partDifficulty,
  participants,
  type PartResult,
  playsSide,
  rangeBetween,
  readyWeapons,
  resultOfPart,
  type Row,
  RULINGS,
  SUBJECT_PLACES,
} from "../../../rules/index.ts";
import { figure, joined } from "../../base/words.ts";
import { weaponLabel } from "../../parts/gear-view.ts";
import { optionsView, optionView } from "../../parts/options-view.ts";
import { choiceName } from "../../parts/trait-picker.ts";
import type { Viewer } from "../../state/viewer.ts";
import { knownEffects } from "../rolls/effects-view.ts";
import { partsView } from "../rolls/entries-view.ts";
import { sideAvatar, sideName, traitsName } from "../rolls/side-view.ts";
import { redeclareSwitch } from "./declare-view.ts";

/** An exchange as one viewer's rows see it. */
export interface Sheet {
  viewer: Viewer;
  card: ExchangeCard;
  /** Every part by its id, seen or not. */
  rows: ReadonlyMap<string, Row>;
  /** The sides that act. */
  active: ReadonlySet<string>;
  results: PartResult[];
  /** Whether it is still being played, and whether all its dice have fallen. */
  live: boolean;
  complete: boolean;
}

const targetNames = (viewer: Viewer, card: ExchangeCard, { part }: Row): string =>
  namesInRow([...new Set(part.targets.map((id) => sideName(needSide(card, id))))]);

export function partName(viewer: Viewer, card: ExchangeCard, row: Row): string {
  const name = sideName(row.side);
  const divided = row.declaration.parts.length > 1 && !isUnseen(row.side);
  return divided ? say("Exchange.partName", { name, target: targetNames(viewer, card, row) }) : name;
}

function deedOf({ viewer, card }: Sheet, row: Row): string {
  const { action, broad } = row.declaration;
  const names = targetNames(viewer, card, row);
  if (!row.side.rolls) return say(names ? "Exchange.obstacleTo" : "Exchange.obstacle", { names });
  return names ? say(`Exchange.aimed.${broad ? "broad" : action}`, { names }) : say(`Exchange.deed.${action}`);
}

/** Why a part came out as it did, in plain words. */
function reasonOf({ viewer, card, rows }: Sheet, { result, ground, by, total, against }: PartResult): string {
  const others = by.flatMap((id) => rows.get(id) ?? []).map((row) => partName(viewer, card, row));
  const key = ground === "difficulty" && result === "failed" ? "short" : ground;
  const words = { names: namesInRow([...new Set(others)]), total: figure(total), against: figure(against ?? 0) };
  const scored = !methodOf(card.options).direct && ground !== "difficulty" && ground !== "ruled" && ground !== "stunt";
  return [scored && say("Exchange.why.difficulty", words), say(`Exchange.why.${key}`, words)].filter(Boolean).join(" ");
}

const TONES = {
  failed: "fail",
  stopped: "fail",
  twist: "tie",
  bound: "tie",
  tie: "tie",
  success: "succeed",
  style: "style",
};

function verdictView(sheet: Sheet, row: Row, result: PartResult) {
  const { viewer, card, live } = sheet;
  const acted = live && row.declaration.action === "attack" ? resultOfPart(viewer.world, card, row, result) : undefined;
  const hit = acted ? hitOf(viewer.world, acted) : 0;
  const key = hit > 0 ? (result.result === "style" ? "styleHit" : "hit") : result.result;
  return {
    tone: TONES[result.result],
    text: row.side.rolls ? say(`Exchange.result.${key}`, { count: hit || result.shifts }) : "",
    why: reasonOf(sheet, result),
  };
}

/** What the row's player can still decide about its outcome. */
function choicesView({ viewer, card, results }: Sheet, row: Row, result: PartResult) {
  const { world } = viewer;
  const { declaration, part } = row;
  const choose = { type: "exchange.choose", card: card.ref, part: part.id } as const;
  const acted = resultOfPart(world, card, row, result);
  const attack = declaration.action === "attack";
  const ways = acted && !attack ? partChoices(world, declaration, acted, say) : [];
  const chosen = chosenOf(ways, part.choice);
  const trades = attack && acted?.outcome === "style";
  return [
    ...(ways.length > 1 ? ways : []).map((way) =>
      optionView(viewer, way.label, way === chosen, { ...choose, choice: way.id }),
    ),
    ...(trades ? [optionView(viewer, say("Check.trade"), part.trade, { ...choose, trade: !part.trade })] : []),
    ...boostTakers(card, row, results)
      .filter((side) => !isUnseen(side))
      .map(({ id: to, name }) => ({
        label: say(attack ? "Exchange.passForShift" : "Exchange.pass", { name }),
        control: viewer.plain({ type: "exchange.pass", card: card.ref, part: part.id, to }),
      })),
  ];
}

function subjectsView({ viewer, card }: Sheet, { declaration: { subject } }: Row) {
  const subjects = [
    ...SUBJECT_PLACES.map((on) => ({
      label: say(`Subject.newOn.${on}`),
      patch: { mode: "new", on },
      on: subject.mode === "new" && subject.on === on,
    })),
    { label: say("Subject.discover"), patch: { mode: "discover" }, on: subject.mode === "discover" },
    ...aspectsInPlay(viewer.world, participants(card))
      .filter(({ kind }) => kind !== "boost")
      .map(({ ref: aspect, name }) => ({
        label: say("Exchange.invokesOn", { name }),
        patch: { mode: "invoke", aspect },
        on: subject.aspect === aspect,
      })),
  ];
  return optionsView(
    subjects,
    subjects.find(({ on }) => on),
    ({ label, patch }) => ({ label, patch }),
  );
}

function menuView(sheet: Sheet, row: Row) {
  const { viewer, card } = sheet;
  const { world, user } = viewer;
  const { declaration, part, side } = row;
  const at = { card: card.ref, part: part.id };
  const weapons = declaration.action === "attack" ? [...readyWeapons(world, side.who), ...blockWeapons(world)] : [];
  const usual = partDifficulty(world, card, { ...row, part: { ...part, difficulty: null } }, sheet.active);
  const [aimed] = declaration.broad ? [] : part.targets;
  const target = aimed ? findPerson(world, needSide(card, aimed).who) : undefined;
  return {
    choose: viewer.plain({ type: "exchange.choose", ...at }),
    text: side.rolls && { value: declaration.subject.text },
    subjects: declaration.action === "advantage" && subjectsView(sheet, row),
    weapons: (weapons.length > 0 ? [...weapons, { ref: "", name: say("Check.unarmed") }] : []).map(
      ({ ref: weapon, name }) =>
        optionView(viewer, name, weapon === (declaration.weapon?.ref ?? ""), {
          type: "exchange.choose",
          ...at,
          weapon,
        }),
    ),
    zone:
      declaration.action === "attack" &&
      !declaration.undivided &&
      viewer.able({ type: "exchange.choose", ...at, zone: true }),
    again:
      side.rolls &&
      viewer.able({
        type: "exchange.declare",
        card: card.ref,
        members: [side.id],
        action: deedsFor(world, findPerson(world, side.who)).at(-1) ?? "overcome",
      }) &&
      redeclareSwitch(viewer, card, side.id),
    gm: user.gm && {
      difficulty: side.rolls && {
        label: say(!methodOf(card.options).direct ? "Check.difficulty" : "Exchange.minimum"),
        value: part.difficulty ?? "",
        usual: usual ?? "",
        traits:
          target &&
          optionsView(allChoices(world, target), undefined, (choice) => ({
            label: `${choiceName(choice, target)} ${figure(choice.total)}`,
            patch: { difficulty: choice.total },
          })),
        control: viewer.plain({ type: "exchange.rule", ...at }),
      },
      rulings: RULINGS.map((ruled) =>
        optionView(viewer, say(`Exchange.ruling.${ruled}`), part.ruled === ruled, {
          type: "exchange.rule",
          ...at,
          ruled: part.ruled === ruled ? "" : ruled,
        }),
      ),
      undivided: declaration.parts.length > 1 && {
        on: declaration.undivided,
        control: viewer.plain({ type: "exchange.rule", ...at, undivided: !declaration.undivided }),
      },
      strike: viewer.plain({ type: "exchange.strike", card: card.ref, side: side.id }),
    },
  };
}

function reachNote({ viewer, card }: Sheet, { declaration: { weapon }, part, side }: Row): string {
  const [target] = part.targets;
  if (!weapon?.reach || !target) return "";
  const past = isPast(rangeBetween(viewer.world, side.who, needSide(card, target).who), weapon.reach);
  return past ? say("Check.pastReach", { name: weapon.name, band: say(`Range.${weapon.reach}`) }) : "";
}

/** One part of a declared action: what it is, how it stands, and why. */
export function partView(sheet: Sheet, row: Row) {
  const { viewer, card, live, complete } = sheet;
  const { declaration, part, side } = row;
  const result = sheet.results.find(({ id }) => id === part.id);
  const own = live && playsSide(viewer.world, viewer.user, card, side);
  const key = `${card.ref} ${part.id}`;
  const toggle = own && viewer.toggle(`${key} menu`);
  const { dice, entries } = partsView(viewer, card, side, declaration.action);
  // A divided total shows its parts once.
  const first = part === declaration.parts[0];
  const rating = side.rolls && `${traitsName(side) || say("Check.rating")} ${figure(side.base)}`;
  // By rolls, whether there is a minimum depends on what the target has yet to declare.
  const known = card.revealed || !methodOf(card.options).direct;
  const against = side.rolls && known && !complete ? partDifficulty(viewer.world, card, row, sheet.active) : null;
  const weapon = declaration.weapon && weaponLabel(declaration.weapon.name, declaration.weapon.rating);
  return {
    key,
    label: say("Exchange.actionOf", { name: partName(viewer, card, row) }),
    avatar: { ...sideAvatar(side), ...(!side.rolls && { tone: 4 }) },
    name: side.name,
    own: own && !viewer.user.gm,
    hidden: side.hidden,
    secret: declaration.secret && !card.revealed,
    deed: joined(
      deedOf(sheet, row),
      rating,
      weapon,
      against !== null && say("Contest.against", { difficulty: figure(against) }),
    ),
    text: first && declaration.subject.text,
    dice: first && dice,
    entries: first && entries,
    score: result ? figure(result.score) : side.rolls ? "" : figure(side.base),
    verdict: complete && result && verdictView(sheet, row, result),
    note: live && reachNote(sheet, row),
    choices: own && complete && result && choicesView(sheet, row, result),
    split:
      own &&
      hasRolled(side) &&
      declaration.parts.length > 1 &&
      !declaration.undivided &&
      viewer.able({ type: "exchange.split", card: card.ref, part: part.id }),
    toggle,
    menu: toggle && toggle.on && menuView(sheet, row),
    effects: knownEffects(viewer, card, (id) => id === part.id),
  };
}
