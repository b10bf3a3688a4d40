import type { Setup } from "../../common/protocol.ts";
import { type Seat, SEATS } from "../../common/seats.ts";
import { confirm } from "../applications/document-dialogs.ts";
import { byId, h, icon, select, textButton } from "../core/html.ts";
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

async function restart(world: "first" | "empty", title: string): Promise<void> {
  byId("practice-menu").hidePopover();
  if (await confirm(title, "This world will be replaced, for every seat. Are you sure?"))
    game.socket.$send({ kind: "restart", world });
}

function languagePicker(): HTMLElement {
  const choices = game.system.languages.map(({ lang, name }): [string, string] => [lang, name ?? lang]);
  const picker = Object.assign(select("lang", choices, game.i18n.lang), { ariaLabel: "Language" });
  picker.addEventListener("change", () => location.assign(addressWith("lang", picker.value)));
  return picker;
}

function practiceMenu(others: [string, string][], { savedIn }: Setup): HTMLElement {
  const link = ([seat, name]: [string, string]): HTMLElement =>
    h(
      "a",
      { href: addressWith("seat", seat), target: "_blank", rel: "noopener" },
      `${name} `,
      icon("arrow-up-right-from-square"),
    );
  return h(
    "div",
    { id: "practice-menu", popover: true },
    h("h1", {}, "Practice table"),
    h("p", { class: "hint" }, savedIn ? `This world is saved in ${savedIn}` : "Nothing is saved."),
    h("h2", {}, "Open another seat in a new tab"),
    ...others.map(link),
    game.system.languages.length > 1 && languagePicker(),
    textButton("Switch between light and dark", "circle-half-stroke", switchTheme),
    game.user.isGM && textButton("Start over", "rotate-left", () => restart("first", "Start over")),
    game.user.isGM && textButton("Start an empty world", "file", () => restart("empty", "Start an empty world")),
  );
}

/** The practice table's own controls: seats, the theme, and starting again. */
export function drawPracticeBar(seat: Seat, setup: Setup): void {
  const choices = Object.entries(SEATS).map(([key, { _id, name }]): [string, string] => {
    const character = game.users.get(_id)?.character?.name;
    return [key, character ? `${name} (${character})` : name];
  });
  const seats = Object.assign(select("seat", choices, seat), { ariaLabel: "Seat" });
  seats.addEventListener("change", () => location.assign(addressWith("seat", seats.value)));
  const offline = h("strong", { class: "offline", role: "status" });
  game.socket
    .on("disconnect", () => (offline.textContent = "Reconnecting…"))
    .on("connect", () => (offline.textContent = ""));
  byId("practice-bar").append(
    seats,
    h(
      "button",
      { type: "button", popovertarget: "practice-menu", "aria-label": "Practice table" },
      icon("bars"),
      "Practice",
    ),
    practiceMenu(
      choices.filter(([key]) => key !== seat),
      setup,
    ),
    offline,
  );
}
