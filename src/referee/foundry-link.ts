import { reloadAfterShortfall } from "../data/store/connection.ts";
import { CAMPAIGN } from "../rules/index.ts";
import { parseIntent } from "./intent.ts";
import type { Link, Store } from "./ports.ts";
import { Referee } from "./referee.ts";

export const CHANNEL = "system.fourfold";

/** Where a tab leaves its id as it unloads, so that after a reload it need not wait for itself. */
const RELOAD_KEY = "fourfold.tab";

const KEPT_KEY = "fourfold.unfinished";

type Addressed = { uuid: string | null };

/** Packets that came before the referee could take them. */
const early: [packet: unknown, sender: unknown][] = [];
let deliver = (packet: unknown, sender: unknown): void => {
  if (early.length < 500) early.push([packet, sender]);
};

/** Call at `init`. Others see this GM online, and send to it, long before its world is ready. */
export function listenForRequests(): void {
  game.socket.on(CHANNEL, (packet: unknown, sender: unknown) => deliver(packet, sender));
}

/** The seat is a world setting, which an assistant may lack the permission to write. */
export const mayReferee = (user: User.Implementation): boolean => user.isGM && user.can("SETTINGS_MODIFY");

/** The ids of the online users who may hold the seat, the active GM first. */
export function refereesOnline(): string[] {
  return game.users
    .filter((user) => user.active && mayReferee(user))
    .toSorted((a, b) => Number(b.isActiveGM) - Number(a.isActiveGM) || (a.id < b.id ? -1 : 1))
    .map(({ id }) => id);
}

/** Joins a referee to Foundry's socket, users and settings. Call once the world is ready. */
export function connectReferee(store: Store): Referee {
  const { socket } = game;
  const link: Link = {
    tab: foundry.utils.randomID(),
    user: game.user.id,
    send: (packet) => void socket.emit(CHANNEL, packet),
    connected: () => socket.connected,
    gms: refereesOnline,
    now: () => game.time.serverTime,
    catchUp: async () => game.time.sync(),
    restart: reloadAfterShortfall,
    keep: (intent) => sessionStorage.setItem(`${KEPT_KEY}.${link.user}`, JSON.stringify(intent ?? null)),
    kept: () => parseIntent(JSON.parse(sessionStorage.getItem(`${KEPT_KEY}.${link.user}`) ?? "null")),
    seat: () => game.settings.get("fourfold", "referee"),
    claimSeat: async () => {
      await game.settings.set("fourfold", "referee", link.tab);
    },
    report: (error) => console.error("Fourfold |", error),
  };
  const referee = new Referee(store, link);

  socket.on("disconnect", () => referee.connectionLost());
  Hooks.on("fourfold.refereeChanged", (tab) => referee.seatChanged(tab));
  Hooks.on("updateActor", (actor, changes) => {
    if (actor.uuid === CAMPAIGN) referee.logChanged();
    else if (foundry.utils.hasProperty(changes, "system.arrears")) referee.arrearsNoted();
  });

  for (const name of ["Actor", "Item", "Combat", "Combatant", "ChatMessage", "Token", "Scene"] as const) {
    Hooks.on(`preDelete${name}`, ({ uuid }: Addressed) => referee.deletionBegun(uuid ?? ""));
    Hooks.on(`delete${name}`, ({ uuid }: Addressed) => referee.deletionLanded(uuid ?? ""));
  }

  // The GM who left may have held the seat.
  Hooks.on("userConnected", (user, connected) => user.isGM && !connected && referee.claim());
  Hooks.on("updateSetting", ({ key }) => key === "core.permissions" && referee.claim());

  window.addEventListener("pagehide", () => sessionStorage.setItem(RELOAD_KEY, referee.atRest ? link.tab : ""));
  referee.start(sessionStorage.getItem(RELOAD_KEY) ?? "");
  sessionStorage.removeItem(RELOAD_KEY);
  deliver = (packet, sender) => referee.receive(packet, sender);
  for (const [packet, sender] of early.splice(0)) deliver(packet, sender);
  return referee;
}
