import { CAMPAIGN } from "../rules/index.ts";
import type { Link, Store } from "./ports.ts";
import { Referee } from "./referee.ts";

export const CHANNEL = "system.fourfold";

/** Where a tab leaves its id as it unloads, so that after a reload it need not wait for itself. */
const RELOAD_KEY = "fourfold.tab";

/** Joins a referee to Foundry's socket, users and settings. Call once the world is ready. */
export function connectReferee(store: Store): Referee {
  const { socket } = game;
  const link: Link = {
    tab: foundry.utils.randomID(),
    user: game.user.id,
    send: (packet) => void socket.emit(CHANNEL, packet),
    connected: () => socket.connected,
    activeGm: () => game.users.activeGM?.id ?? "",
    seat: () => game.settings.get("fourfold", "referee"),
    claimSeat: async () => {
      await game.settings.set("fourfold", "referee", link.tab);
    },
    report: (error) => console.error("Fourfold |", error),
  };
  const referee = new Referee(store, link);

  socket.on(CHANNEL, (packet: unknown, sender: unknown) => referee.receive(packet, sender));
  socket.on("disconnect", () => referee.connectionLost());
  Hooks.on("fourfold.refereeChanged", (tab) => referee.seatChanged(tab));
  Hooks.on("updateActor", (actor) => actor.uuid === CAMPAIGN && referee.logChanged());

  let active = link.activeGm();
  Hooks.on("userConnected", () => {
    if (link.activeGm() !== active) referee.claim();
    active = link.activeGm();
  });

  window.addEventListener("pagehide", () => sessionStorage.setItem(RELOAD_KEY, referee.atRest ? link.tab : ""));
  referee.claim(sessionStorage.getItem(RELOAD_KEY) ?? "");
  sessionStorage.removeItem(RELOAD_KEY);
  return referee;
}
