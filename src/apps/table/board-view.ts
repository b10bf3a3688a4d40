import { say } from "../../data/words.ts";
import {
  aspectsOn,
  CAMPAIGN,
  cardsOf,
  type DealtCard,
  findCampaign,
  isIssue,
  type Ref,
  type Situation,
  tracksOf,
} from "../../rules/index.ts";
import { LOOK_AT_GAME } from "../making/game-view.ts";
import { countdownView } from "../opposition/countdown-view.ts";
import { lootView } from "../parts/loot-view.ts";
import { addHint } from "../parts/writing.ts";
import type { Viewer } from "../state/viewer.ts";
import { CARD_DRAG } from "./drops.ts";
import type { Pen } from "./pen.ts";
import { tableAspect } from "./table-aspect.ts";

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

/** The index cards of a scene or of the game. */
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
