import { say } from "../../data/words.ts";
import {
  aspectsOn,
  CAMPAIGN,
  cardsOf,
  type DealtCard,
  findCampaign,
  hasFramingCosts,
  isHiddenTrack,
  isIssue,
  parentOf,
  type Ref,
  sceneInPlay,
  type Situation,
  TILT_POINTS,
  TILTS,
  type Track,
  tracksOf,
} from "../../rules/index.ts";
import { trackView } from "../common/harm-view.ts";
import { readLocal, WRITE_HIDDEN } from "../common/local.ts";
import { lootView } from "../common/loot-view.ts";
import { signed } from "../common/parts.ts";
import { pinView } from "../common/pin-view.ts";
import type { Viewer } from "../common/viewer.ts";
import { LOOK_AT_GAME } from "../making/game-view.ts";
import { meaningOf, planView } from "../opposition/countdown-plan-view.ts";
import { CARD_DRAG } from "./drops.ts";
import { tableAspect } from "./table-aspect.ts";

/** The index cards of a scene or of the game. `scope` keeps one window's view state apart from another's. */

const TILT_ICONS = { neutral: "scale-balanced", detrimental: "thumbs-down", beneficial: "thumbs-up" };

/** How the GM is writing: whether new things are hidden, and whom new aspects favour. */
export function penView(viewer: Viewer, scene: Situation | undefined, scope: string) {
  const { world, user } = viewer;
  const priced = user.gm && !!scene && hasFramingCosts(world, scene);
  const key = `${scope} tilt`;
  const tilt = TILTS.find((each) => priced && each === readLocal(key)) ?? "neutral";
  const hide = user.gm ? viewer.toggle(WRITE_HIDDEN) : undefined;
  return {
    scope,
    hidden: hide?.on ?? false,
    tilt,
    hide,
    tilts: (priced ? TILTS : []).map((each) => ({
      label: say(`Aspect.tilt.${each}`),
      icon: TILT_ICONS[each],
      points: TILT_POINTS[each] ? signed(TILT_POINTS[each]) : "",
      switch: viewer.option(key, each, tilt),
    })),
  };
}

export type Pen = ReturnType<typeof penView>;

export const addHint = (hint: string, hidden: boolean): string => (hidden ? say("Table.add.hidden", { hint }) : hint);

/** The line to write on. The GM's is not tried first: whether a point is left shows when they press Enter. */
function addView(viewer: Viewer, { hidden, tilt }: Pick<Pen, "hidden" | "tilt">, to: Ref, slot: string) {
  const command = { type: "aspect.add", to, slot, hidden, tilt, text: "…" } as const;
  const control = viewer.gm(command) ?? viewer.able(command);
  return (
    control && {
      control,
      key: `add ${to && to !== CAMPAIGN ? "" : to} ${slot}`,
      hint: addHint(say(`Table.add.${tilt}`), hidden),
    }
  );
}

function cardMenu(viewer: Viewer, scene: Situation, { id: card, zone }: DealtCard) {
  const at = { situation: scene.ref, card };
  const index = scene.cards.findIndex(({ id }) => id === card);
  const moves = (["earlier", "later"] as const).flatMap((way) => {
    const onto = index >= 0 && scene.cards[index + (way === "earlier" ? -1 : 1)]?.id;
    return onto
      ? { label: say(`Table.move.${way}`), control: viewer.plain({ type: "scene.moveCard", ...at, onto }) }
      : [];
  });
  return {
    rename: card && viewer.plain({ type: "scene.renameCard", ...at, name: "" }),
    keep: viewer.plain({ type: "scene.keepCard", ...at, keep: !scene.keep.includes(card) }),
    moves,
    remove: card && !zone && viewer.plain({ type: "scene.removeCard", ...at }),
  };
}

function sceneCardView(viewer: Viewer, scene: Situation, dealt: DealtCard, pen: Pen) {
  const { id: card, name, zone, aspects } = dealt;
  const { gm } = viewer.user;
  const toggle = gm ? viewer.toggle(`${pen.scope} card ${card}`) : undefined;
  return {
    key: `card ${card}`,
    name: card ? name : say("Table.scene"),
    zone,
    unseen: gm && !!card && !zone && aspects.length > 0 && aspects.every(({ hidden }) => hidden),
    drop: { to: scene.ref, slot: card },
    drag: gm && card && { type: CARD_DRAG, situation: scene.ref, card },
    kept: gm && scene.keep.includes(card),
    toggle,
    menu: toggle?.on && cardMenu(viewer, scene, dealt),
    aspects: aspects.map((aspect) => tableAspect(viewer, aspect, pen.scope)),
    lying: card ? [] : lootView(viewer, scene.ref),
    add: addView(viewer, pen, scene.ref, card),
  };
}

/** Before any scene there is still a card to write on, and writing on it begins one. */
function blankCardView(viewer: Viewer, pen: Pen) {
  const add = addView(viewer, pen, "", "");
  return { key: "card ", name: say("Table.scene"), drop: { to: "", slot: "" }, add };
}

function gameCardView(viewer: Viewer, { hidden, scope }: Pen) {
  const aspects = aspectsOn(viewer.world, CAMPAIGN);
  const made = scope === "table" && (!!findCampaign(viewer.world)?.ideas.length || aspects.some(isIssue));
  if (!viewer.user.gm && aspects.length === 0 && !made) return [];
  return {
    key: "card game",
    name: say("Table.game"),
    game: true,
    look: made && viewer.toggle(LOOK_AT_GAME),
    drop: { to: CAMPAIGN, slot: "" },
    aspects: aspects.map((aspect) => tableAspect(viewer, aspect, scope)),
    add: addView(viewer, { hidden, tilt: "neutral" }, CAMPAIGN, ""),
  };
}

export function countdownView(viewer: Viewer, track: Track, scope: string) {
  const { world, user } = viewer;
  const hidden = isHiddenTrack(world, track);
  const lasting = parentOf(track.ref) === CAMPAIGN;
  const set = { type: "countdown.set", track: track.ref } as const;
  const toggle = user.gm ? viewer.toggle(`${scope} ${track.ref}`) : undefined;
  const relocatable = lasting || parentOf(track.ref) === sceneInPlay(world)?.ref;
  const last = viewer.plain({ type: "countdown.lasting", track: track.ref, lasting: !lasting });
  return {
    ...trackView(viewer, track),
    hidden,
    lasting,
    full: track.marked.length >= track.boxes,
    meaning: meaningOf(viewer, track),
    rename: viewer.gm(set),
    toggle,
    menu: toggle?.on && {
      length: track.boxes,
      plan: planView(viewer, track),
      marks: [
        { on: hidden, label: say("Aspect.mark.hidden"), control: viewer.plain({ ...set, hidden: !hidden }) },
        ...(relocatable ? [{ on: lasting, label: say("Table.lasting"), control: last }] : []),
      ],
      pin: pinView(viewer, track.ref),
      remove: viewer.plain({ type: "countdown.remove", track: track.ref }),
    },
  };
}

/** The cards that earlier scenes left, for the GM. */
function keptView(viewer: Viewer) {
  const kept = viewer.user.gm ? (findCampaign(viewer.world)?.kept ?? []) : [];
  return kept.map(({ id: card, name, aspects }) => ({
    name,
    aspects: aspects.map((aspect) => aspect.name).join(" · "),
    bring: viewer.plain({ type: "scene.returnCard", card }),
    forget: viewer.plain({ type: "scene.forgetCard", card }),
  }));
}

interface BoardParts {
  /** A situation, or "none" while no scene is in play. Left out, the board has the game's cards alone. */
  scene?: Situation | "none";
  game: boolean;
  /** Whether zones have cards. They have none while the space draws them. */
  zones?: boolean;
}

export function boardView(viewer: Viewer, { scene, game, zones = true }: BoardParts, pen: Pen) {
  const { world } = viewer;
  const situation = scene === "none" ? undefined : scene;
  const cards = situation
    ? cardsOf(world, situation)
        .filter(({ zone }) => zones || !zone)
        .map((card) => sceneCardView(viewer, situation, card, pen))
        .filter(({ aspects, add, lying, zone }) => aspects.length + lying.length > 0 || add || zone)
    : [];
  const to = scene ? (situation?.ref ?? "") : CAMPAIGN;
  return {
    cards: [...(scene === "none" ? [blankCardView(viewer, pen)] : cards), game ? gameCardView(viewer, pen) : []].flat(),
    countdowns: [...(situation ? [situation.ref] : []), ...(game ? [CAMPAIGN] : [])]
      .flatMap((owner) => tracksOf(world, owner, "never"))
      .map((track) => countdownView(viewer, track, pen.scope)),
    newCard: scene && viewer.gm({ type: "scene.addCard", situation: to, name: "" }),
    newCountdown: viewer.gm({ type: "countdown.add", to, name: "", hidden: pen.hidden }),
    kept: game ? keptView(viewer) : [],
  };
}
