import { say } from "../../../data/words.ts";
import { entriesOf, type Entry, isUnseen, retractable, type RollCard, type Side } from "../../../rules/index.ts";
import { figure, signed } from "../../base/words.ts";
import type { Viewer } from "../../state/viewer.ts";
import { behaviourOf } from "../behaviour.ts";
import { armedDiceView } from "./armed-dice-view.ts";
import { sideName } from "./side-view.ts";

function paidBy({ kind, cost, payerName: name, after }: Entry): string {
  if (kind === "obvious") return say("Entry.obvious");
  if (cost === "none") return "";
  return say(after > 0 ? "Entry.afterDice" : "Entry.beforeDice", { how: say(`Entry.${cost}`, { name }) });
}

function entryView(viewer: Viewer, card: RollCard, side: Side, entry: Entry) {
  const { user } = viewer;
  const { id, kind, value } = entry;

  const live = card.open && !side.settled;
  const strike = live && entry.cost === "none" ? behaviourOf(card).strike?.(card, id) : undefined;
  const mine = live && entry.user === user.id && kind === "invoke";
  return {
    key: `${card.ref} ${id}`,
    label: entry.label,
    aspect: kind === "invoke" || kind === "obvious",
    value:
      entry.replaced.length > 0
        ? say("Entry.reroll")
        : kind === "offer" || (kind === "stunt" && value === 0)
          ? ""
          : signed(value),
    paid: paidBy(entry),
    note: entry.note,
    narrate: mine ? viewer.plain({ type: "roll.narrate", card: card.ref, entry: id, text: "" }) : undefined,
    takeBack:
      live && retractable(card, user) === entry
        ? viewer.plain({ type: "roll.takeBack", card: card.ref, entry: id })
        : strike && viewer.gm(strike),
  };
}

/** While a card with many rolls is open, what people add to them is listed last, where it moves no control. */
const trails = (card: RollCard, side: Side, { kind }: Entry): boolean =>
  card.open && !behaviourOf(card).columns && !side.settled && kind !== "modifier";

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
