import { say } from "../../../data/words.ts";
import {
  acting,
  activeDeclarations,
  boundTo,
  diceHaveFallen,
  effectOf,
  type ExchangeCard,
  type Fight,
  fightFor,
  hasOneWayRivals,
  isReady,
  isUnseen,
  methodOf,
  METHODS,
  needSide,
  playsSide,
  revisionOf,
  type Row,
  rowsOf,
  type Side,
  SYMMETRIES,
  talliesOf,
  TIE_RULES,
  undeclared,
  unrolled,
  usualDifficulty,
} from "../../../rules/index.ts";
import { someNames } from "../../base/words.ts";
import { personAvatar } from "../../parts/avatar-view.ts";
import { optionView } from "../../parts/options-view.ts";
import { steady } from "../../state/steady.ts";
import type { Viewer } from "../../state/viewer.ts";
import type { Behaviour } from "../behaviour.ts";
import { knownEffects } from "../rolls/effects-view.ts";
import { hitsView } from "../rolls/hits-view.ts";
import { invokeView } from "../rolls/invoke-view.ts";
import { byName, knownSides, sideAvatar } from "../rolls/side-view.ts";
import { usableStuntsView } from "../rolls/stunts-view.ts";
import { declareView, redeclareSwitch } from "./declare-view.ts";
import { linksView } from "./links-view.ts";
import { partView, type Sheet } from "./part-view.ts";

function termsView(viewer: Viewer, card: ExchangeCard) {
  const { options } = card;
  const group = <K extends keyof typeof options>(key: K, values: readonly (typeof options)[K][]) => ({
    label: say(`Exchange.option.${key}`),
    hint: say(`Exchange.hint.${options[key]}`),
    choices: values.map((value) =>
      optionView(viewer, say(`Exchange.value.${value}`), options[key] === value, {
        type: "exchange.options",
        card: card.ref,
        [key]: value,
      }),
    ),
  });
  const byRolls = methodOf(options).direct;
  return {
    groups: [group("method", METHODS), ...(byRolls ? [group("symmetry", SYMMETRIES)] : []), group("ties", TIE_RULES)],
    obstacle: byRolls && {
      score: usualDifficulty(viewer.world.rules),
      control: viewer.plain({ type: "exchange.obstacle", card: card.ref, name: "", score: 0 }),
    },
    cancel: viewer.plain({ type: "exchange.cancel", card: card.ref }),
  };
}

/** The buttons that roll: a player's own, and for the GM the NPCs' and then those of whoever is away. */
function rollsView(viewer: Viewer, card: ExchangeCard, due: Side[]) {
  const { world, user } = viewer;
  const party = new Set(world.party());
  const button = (label: string, sides: Side[], main: boolean) =>
    sides.length > 0
      ? [
          {
            label,
            main,
            control: viewer.plain({ type: "exchange.roll", card: card.ref, sides: sides.map(({ id }) => id) }),
          },
        ]
      : [];
  if (!user.gm)
    return button(
      say("Check.roll"),
      due.filter((side) => playsSide(world, user, card, side)),
      true,
    );
  const npcs = due.filter(({ who }) => !party.has(who));
  return [
    ...button(say("Exchange.rollNpcs"), npcs, true),
    ...button(say("Exchange.rollAll"), due.length > npcs.length ? due : [], false),
  ];
}

function liveView(sheet: Sheet, fight: Fight, shown: Row[]) {
  const { viewer, card, complete } = sheet;
  const { world, user } = viewer;
  const { revealed } = card;
  const absent = undeclared(card, fight);
  const due = revealed ? unrolled(card, fight) : [];
  const awaited = due.filter((side) => !isUnseen(side)).toSorted(byName);
  const stalled = !user.gm && (revealed || absent.length === 0);
  const options = user.gm && viewer.toggle(`${card.ref} options`);
  const links = complete && viewer.toggle(`${card.ref} links`);
  const known = (id: string) => fight.members.find((each) => each.id === id && each.able);
  return {
    optionsToggle: options,
    options: options && options.on && termsView(viewer, card),
    bonds: card.bonds.flatMap(({ a, b }) => {
      const [one, other] = [known(a), known(b)];
      return one && other ? [say("Exchange.bond", { a: one.combatant.name, b: other.combatant.name })] : [];
    }),
    escapes: fight.members
      .filter(({ id }) => boundTo(card, id).length > 0)
      .flatMap(({ person }) => usableStuntsView(viewer, person.ref, (row) => !!effectOf(row)?.frees) ?? []),
    declare: declareView(viewer, card, fight),
    absent: absent.map(({ id, combatant, person }) => ({
      key: `${card.ref} absent ${id}`,
      name: combatant.name,
      avatar: personAvatar({ ...person, name: combatant.name }),
      state: say(revealed ? "Exchange.sitsOut" : "Exchange.deciding"),
      declare: user.gm && redeclareSwitch(viewer, card, id),
    })),
    linksToggle: links,
    links: linksView(viewer, card, [...new Set(shown.map(({ declaration }) => declaration))], {
      revealed,
      editing: !links || links.on,
    }),
    status:
      awaited.length > 0
        ? say("Exchange.awaitingRolls", { names: someNames(awaited.map(({ name }) => name)) })
        : stalled && say(complete ? "Exchange.awaitingApply" : "Exchange.awaitingGm"),
    reveal: !revealed && viewer.able({ type: "exchange.reveal", card: card.ref }),
    rolls: rollsView(viewer, card, due),
    invoke: invokeView(viewer, card),
    apply: complete && viewer.gm({ type: "exchange.apply", card: card.ref, revision: revisionOf(world, card) }),
  };
}

/** One exchange. Hidden combatants have no row for those who do not know of them, and a secret is only its name. */
export function view(viewer: Viewer, card: ExchangeCard) {
  const { world } = viewer;
  const fight = card.applied ? undefined : fightFor(world, card);
  const declarations = fight ? activeDeclarations(card, fight) : card.applied ? card.declarations : [];
  const results = fight ? talliesOf(world, card, fight) : card.results;
  const complete = !fight || (diceHaveFallen(card) && unrolled(card, fight).length === 0);
  const rows = rowsOf(card, fight ? declarations : acting(card, declarations));
  const active = new Set(acting(card, declarations).map(({ side }) => side));
  const sheet = {
    active,
    viewer,
    card,
    rows: new Map(rows.map((row) => [row.part.id, row])),
    results,
    live: !!fight,
    complete,
  };
  const ranked = results.map(({ id }) => id);
  // The rows fall into order once, with the dice. An invoke then moves none of them.
  const order = fight && complete ? steady(`${card.ref} rows`, ranked) : ranked;
  const places = new Map(order.map((id, index) => [id, index]));
  const place = ({ part }: Row): number => (complete ? (places.get(part.id) ?? Infinity) : 0);
  const shown = rows
    .filter(({ side }) => !isUnseen(side))
    .toSorted((a, b) => place(a) - place(b) || byName(a.side, b.side));
  const secrets = declarations.filter(({ parts }) => parts.length === 0).map(({ side }) => needSide(card, side));
  const { method, symmetry, ties } = card.options;
  return {
    title: say("Exchange.title", { round: card.round }),
    subtitle: [method, ...(hasOneWayRivals(card.options) ? [] : [symmetry])]
      .map((value) => say(`Exchange.value.${value}`))
      .concat(say(`Exchange.tieRule.${ties}`))
      .join(" · "),
    rows: shown.map((row) => partView(sheet, row)),
    secrets: secrets
      .filter((side) => !isUnseen(side))
      .map((side) => ({ key: `${card.ref} secret ${side.id}`, name: side.name, avatar: sideAvatar(side) })),
    live: fight && liveView(sheet, fight, shown),
    hits: hitsView(viewer, card),
    // What someone unseen did to those in sight has no row to go under.
    effects: knownEffects(viewer, card, (id) => !shown.some(({ part }) => part.id === id)),
    void: !fight && !card.applied && say(card.open ? "Exchange.leftBehind" : "Check.void"),
    close: !fight && !card.applied && card.open && viewer.gm({ type: "exchange.cancel", card: card.ref }),
    undo: !!card.applied && viewer.gm({ type: "exchange.undo", card: card.ref }),
  };
}

export const behaviour: Behaviour<ExchangeCard> = {
  line: () => ({ icon: "arrows-left-right" }),
  tall: () => true,
  needs({ world, user }, card, { plays }) {
    const fight = fightFor(world, card);
    if (!fight) return false;
    const due = card.revealed
      ? unrolled(card, fight).map(({ who }) => who)
      : undeclared(card, fight).map(({ person }) => person.ref);
    return due.length === 0 ? user.gm : due.some(plays);
  },
  asks(viewer, card, { ref }) {
    const fight = !card.applied && fightFor(viewer.world, card);
    const plan = fight && declareView(viewer, card, fight)?.plan;
    const ready = plan && plan.ready;
    return ready && ready.who === ref ? (traits) => ({ ...ready.command, traits }) : undefined;
  },
  helpable({ world }, card) {
    const fight = !card.applied && diceHaveFallen(card) && fightFor(world, card);
    const sides = fight ? rowsOf(card, activeDeclarations(card, fight)).map(({ side }) => side) : [];
    return {
      sides: knownSides([...new Set(sides)])
        .filter(isReady)
        .toSorted(byName),
    };
  },
};
