import { type Seat, SEATS } from "../../common/seats.ts";
import { byId, h, icon, iconButton, select } from "../core/html.ts";
import { game } from "../runtime.ts";

function addressWith(key: string, value: string): string {
  const address = new URL(location.href);
  address.searchParams.set(key, value);
  return address.href;
}

export function applyTheme(theme: string | null): void {
  const light = theme === "light";
  document.body.classList.toggle("theme-light", light);
  document.body.classList.toggle("theme-dark", !light);
}

function switchTheme(): void {
  const theme = document.body.classList.contains("theme-dark") ? "light" : "dark";
  history.replaceState(null, "", addressWith("theme", theme));
  applyTheme(theme);
}

/** The note that nothing is saved, with the seat and theme switches. */
export function drawPracticeBar(seat: Seat): void {
  const choices = Object.entries(SEATS).map(([key, { _id, name }]): [string, string] => {
    const character = game.users.get(_id)?.character?.name;
    return [key, character ? `${name} (${character})` : name];
  });
  const seats = Object.assign(select("seat", choices, seat), { ariaLabel: "Seat" });
  seats.addEventListener("change", () => location.assign(addressWith("seat", seats.value)));
  const other = seat.startsWith("gm") ? "player1" : "gm";
  const link = h(
    "a",
    { href: addressWith("seat", other), target: "_blank", rel: "noopener" },
    `${SEATS[other].name} in a new tab `,
    icon("arrow-up-right-from-square"),
  );
  const offline = h("strong", { class: "offline", role: "status" });
  game.socket
    .on("disconnect", () => (offline.textContent = "Reconnecting…"))
    .on("connect", () => (offline.textContent = ""));
  byId("practice-bar").append(
    seats,
    link,
    iconButton("Switch between light and dark", "circle-half-stroke", { onclick: switchTheme }),
    offline,
  );
}
