import { say } from "../../../data/words.ts";
import {
  aspectsInPlay,
  type invokeOptions,
  isUsed,
  participants,
  purseFor,
  type RollCard,
  sceneInPlay,
} from "../../../rules/index.ts";
import { searchFor } from "../../base/search.ts";
import { pointsView } from "../../parts/points-view.ts";
import { readLocal } from "../../state/local.ts";
import { steady } from "../../state/steady.ts";
import type { Viewer } from "../../state/viewer.ts";
import { heldView } from "./held-view.ts";
import { helpedOn, invokerOf } from "./invoker.ts";
import { sideAvatar, sideName } from "./side-view.ts";
import { spendView } from "./spend-view.ts";
import { stuntsView } from "./stunts-view.ts";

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
    avatar: each.rolls && !helped.byName && sideAvatar(each),
    switch: viewer.option(helped.key, each.id, helped.side?.id ?? ""),
  }));
  const invoker = invokerOf(viewer, card);
  if (!invoker) return tabs && { sides: tabs };
  const { side, offers, reroll, invoke, obvious: free } = invoker;
  const more = viewer.toggle(key("more"));
  const filter = more.on ? readLocal(key("filter")).trim() : "";

  const matches = searchFor(filter);
  const matching = offers.filter(({ aspect }) => matches(aspect.name));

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

/** Invokes are rarer here than on a check, so they wait behind a switch. */
export function groupInvokeView(viewer: Viewer, card: RollCard) {
  if (!helpedOn(viewer, card)) return undefined;
  const toggle = viewer.toggle(`${card.ref} invoke`);
  return { toggle, invoke: toggle.on && invokeView(viewer, card) };
}
