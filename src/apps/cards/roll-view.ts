import { say } from "../../data/words.ts";
import {
  aspectsInPlay,
  controls,
  entriesOf,
  type Entry,
  holderName,
  type invokeOptions,
  isUnseen,
  isUsed,
  participants,
  purseFor,
  retractable,
  type RollCard,
  sceneInPlay,
  type Side,
} from "../../rules/index.ts";
import { readLocal } from "../common/local.ts";
import { avatarView, figure, pointsView, signed } from "../common/parts.ts";
import { steady } from "../common/steady.ts";
import type { Viewer } from "../common/viewer.ts";
import { armedDiceView } from "./armed-dice-view.ts";
import { heldView } from "./held-view.ts";
import { helpedOn, invokerOf } from "./invoker.ts";
import { spendView } from "./spend-view.ts";
import { stuntsView } from "./stunts-view.ts";

/** Views that every card with dice shares. */

export const sideName = ({ name, rolls }: Side): string => name || (rolls ? "" : say("Check.difficulty"));

export const sideAvatar = (side: Side) => avatarView(isUnseen(side) ? "?" : side.name, side.img, side.pc ? 0 : 1);

export const traitsName = ({ traits }: Side): string => traits.map(({ name }) => name).join(" + ");

function paidBy({ kind, cost, payerName: name, after }: Entry): string {
  if (kind === "obvious") return say("Entry.obvious");
  if (cost === "none") return "";
  return say(after > 0 ? "Entry.afterDice" : "Entry.beforeDice", { how: say(`Entry.${cost}`, { name }) });
}

function entryView(viewer: Viewer, card: RollCard, side: Side, entry: Entry) {
  const { user } = viewer;
  const { id, kind, value } = entry;

  const live = card.open && !side.settled;
  const mine = live && entry.user === user.id && kind === "invoke";
  return {
    key: `${card.ref} ${id}`,
    label: entry.label,
    aspect: kind === "invoke" || kind === "obvious",
    value:
      entry.replaced.length > 0
        ? say("Entry.reroll")
        : kind === "offer"
          ? ""
          : kind === "stunt" && value === 0
            ? ""
            : signed(value),
    paid: paidBy(entry),
    note: entry.note,
    narrate: mine ? viewer.plain({ type: "roll.narrate", card: card.ref, entry: id, text: "" }) : undefined,
    takeBack:
      live && retractable(card, user) === entry
        ? viewer.plain({ type: "roll.takeBack", card: card.ref, entry: id })
        : live && card.type === "check" && entry.cost === "none"
          ? viewer.gm({ type: "check.strike", card: card.ref, entry: id })
          : undefined,
  };
}

/** While a card with many rolls is open, what people add to them is listed last, where it moves no control. */
const trails = (card: RollCard, side: Side, { kind }: Entry): boolean =>
  card.open && card.type !== "check" && !side.settled && kind !== "modifier";

export function trailView(viewer: Viewer, card: RollCard) {
  return card.entries.flatMap((entry) => {
    const side = card.sides.find(({ id }) => id === entry.side);
    if (!side || isUnseen(side) || !trails(card, side, entry)) return [];
    return { ...entryView(viewer, card, side, entry), helped: sideName(side) };
  });
}

/** The parts of a side's total. */
export function partsView(viewer: Viewer, card: RollCard, side: Side, action = "") {
  return {
    base: figure(side.base),
    dice: armedDiceView(viewer, card, side),
    entries: entriesOf(card, side, action)
      .filter((entry) => !trails(card, side, entry))
      .map((entry) => entryView(viewer, card, side, entry)),
  };
}

/** How many aspects a card shows before the rest go behind the filter. */
const SHOWN = 5;
const MOST_SHOWN = 40;

/** Chips keep their places. Once those are full, only an aspect with a free invoke earns another. */
function placesOf(key: string, best: ReturnType<typeof invokeOptions>): string[] {
  const taken = steady(key, []);
  const fresh = best.filter(({ aspect }) => !taken.includes(aspect.ref));
  const placed = fresh.filter(({ free }, index) => free > 0 || taken.length + index < SHOWN);
  return steady(
    key,
    placed.map(({ aspect }) => aspect.ref),
  );
}

/** The viewer's best aspects as one-click chips. */
export function invokeView(viewer: Viewer, card: RollCard) {
  const { world, user } = viewer;
  const key = (name: string): string => `${card.ref} ${name}`;
  const helped = helpedOn(viewer, card);
  const tabs = helped?.sides.map((each) => ({
    name: sideName(each),
    avatar: each.rolls && card.type !== "challenge" && sideAvatar(each),
    switch: viewer.option(helped.key, each.id, helped.side?.id ?? ""),
  }));
  const invoker = invokerOf(viewer, card);
  if (!invoker) return tabs && { sides: tabs };
  const { side, offers, reroll, invoke, obvious: free } = invoker;
  const more = viewer.toggle(key("more"));
  const filter = more.on ? readLocal(key("filter")).trim() : "";

  const matching = offers.filter(({ aspect }) => aspect.name.toLocaleLowerCase().includes(filter.toLocaleLowerCase()));

  const purse = purseFor(world, user, side.who);
  const best = matching.slice(0, SHOWN);
  const placed = filter ? [] : placesOf(key(`chips ${side.id}`), best);
  const listed = new Set([
    ...placed,
    ...(more.on ? matching.slice(0, MOST_SHOWN).map(({ aspect }) => aspect.ref) : []),
  ]);
  const inPlay = aspectsInPlay(world, participants(card));
  const chips = [...listed].map((ref) => {
    const aspect = inPlay.find((each) => each.ref === ref);
    const count = offers.find((offer) => offer.aspect.ref === ref)?.free ?? 0;
    if (!aspect) return { name: say("Invoke.spent"), spent: true, obvious: undefined };
    return {
      name: aspect.name,
      hidden: aspect.hidden,
      pips: Array.from({ length: count }, () => ({ team: "pcs", label: say("Invoke.freePip") })),
      tip: say(count > 0 ? "Invoke.freeTip" : "Invoke.paidTip", { name: sideName(side) }),
      control: invoke({ aspect: ref, free: count > 0 }),
      obvious: aspect.kind === "boost" || isUsed(card, side, ref) ? undefined : free({ aspect: ref }),
    };
  });
  const explains = chips.some((chip) => chip.obvious);
  const implicit = !sceneInPlay(world)?.explicit;
  const known = offers.some(({ aspect }) => aspect.name.toLocaleLowerCase() === filter.toLocaleLowerCase());
  const named = implicit && filter && !known ? invoke({ text: filter }) : undefined;
  const hiddenCount = offers.filter(({ aspect }) => !placed.includes(aspect.ref)).length;
  return {
    sides: tabs,
    ...stuntsView(viewer, card, side),
    spend: spendView(viewer, card, side),
    held: heldView(viewer, side, offers),
    reroll,
    purse: purse && pointsView(viewer, purse),
    chips: named
      ? [
          ...chips,
          { name: filter, fresh: true, tip: say("Invoke.nameTip"), control: named, obvious: free({ text: filter }) },
        ]
      : chips,
    explainObvious: steady(key(`obvious ${side.id}`), explains ? ["shown"] : []).length > 0,
    more: more.on || hiddenCount > 0 || implicit ? more : undefined,
    moreLabel: more.on
      ? say("Invoke.fewer")
      : hiddenCount > 0
        ? say("Invoke.more", { count: hiddenCount })
        : say("Invoke.name"),
    filter: more.on
      ? {
          key: key("filter"),
          text: readLocal(key("filter")),
          hint: say(implicit ? "Invoke.findOrName" : "Invoke.find"),
        }
      : undefined,
    empty: offers.length === 0 && !implicit,
  };
}

/** What the outcomes did, with a field for each aspect that this viewer can still name. */
export function effectsView(viewer: Viewer, card: RollCard, sideId?: string) {
  const { world, user } = viewer;
  return card.effects
    .filter((effect) => sideId === undefined || effect.side === sideId)
    .map(({ kind, who, aspect, text, count, unnamed }) => {
      const side = card.sides.find((each) => each.who === who && each.rolls);

      const nameable = unnamed && controls(world, user, who);
      return {
        key: `${card.ref} ${aspect}`,
        sentence: say(`Effect.${kind}`, {
          name: side ? sideName(side) : who && holderName(world, who, say),
          text,
          count,
        }),
        aspect: aspect ? text : "",
        name: nameable ? viewer.plain({ type: "roll.name", card: card.ref, aspect, text: "" }) : undefined,
      };
    });
}

/** The effects listed under some rows, without those on someone whom the viewer does not know of. */
export function knownEffects(viewer: Viewer, card: RollCard, listed: (row: string) => boolean = () => true) {
  const effects = card.effects.filter((note) => listed(note.side) && !isUnseen(note));
  return effectsView(viewer, { ...card, effects });
}
