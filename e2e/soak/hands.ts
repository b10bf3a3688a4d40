import type { Page } from "@playwright/test";
import { unlessReloaded } from "./tabs.ts";

/** A seeded source of numbers from 0 up to 1. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Runs in the page: works a few of the controls on screen, and returns how many commands that sent. */
async function work({ numbers, most, windows, patience }) {
  if (!globalThis.game?.ready) return 0;
  let drawn = 0;
  const random = () => numbers[drawn++ % numbers.length];
  const pick = (list) => list[Math.floor(random() * list.length)];
  const pause = () => new Promise((done) => setTimeout(done, 10));
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  CONFIG.Dice.randomUniform = random;

  if (!globalThis.soak) {
    globalThis.soak = { sent: 0, pending: 0, sending: 0 };
    Hooks.on("fourfold.preCommand", () => {
      soak.sent++;
      soak.sending++;
    });
    // It is called once as a command is sent, and once on its answer.
    Hooks.on("fourfold.pendingChanged", () => {
      soak.pending = Math.max(0, soak.pending + (soak.sending > 0 ? 1 : -1));
      soak.sending = Math.max(0, soak.sending - 1);
    });
  }
  // Users wait when nothing answers.
  const unanswered = () => soak.pending;
  const tab = document.querySelector(`#sidebar-tabs [data-tab="${windows.includes("chat") ? "chat" : "combat"}"]`);
  if (tab?.getAttribute("aria-pressed") === "false") tab.click();
  if (windows.includes("table") !== !!document.querySelector(".ff-table-head")) {
    document.querySelector('#scene-controls [aria-label="The Table"]')?.click();
  }
  const sheet = game.user.character?.sheet;
  if (sheet && windows.includes("sheet") !== sheet.rendered)
    await (sheet.rendered ? sheet.close() : sheet.render({ force: true }));

  if (game.user.isGM && random() < 0.1)
    (document.querySelector('#fourfold-story [data-action="close"]') ?? shown('[data-action="openStory"]')[0])?.click();

  if (random() < 0.5) pick(shown("button[data-local]"))?.click();
  if (random() < 0.3) pick(shown("button[data-aim]"))?.click();
  if (game.combats.size === 0) shown('[data-action="beginEncounter"]')[0]?.click();
  else if (random() < 0.01) shown('[data-action="endEncounter"]')[0]?.click();
  shown('dialog [data-action="yes"]')[0]?.click();

  // Chance seldom lines up a turn, a target and a trait, so attacks are also made as a macro would make them.
  const open = game.messages.filter(({ system }) => system.open);
  const people = game.combat?.combatants.map(({ actor }) => actor).filter(Boolean) ?? [];
  const actor = pick(people.filter(({ isOwner }) => isOwner));
  if (
    actor &&
    unanswered() < most &&
    random() < 0.4 &&
    open.filter(({ system }) => system.action === "attack").length < 2
  ) {
    const traits = [...Map.groupBy(actor.itemTypes.trait, ({ system }) => system.list).values()].map(
      (list) => pick(list).name,
    );
    void actor.check(traits, { opponents: [pick(people).uuid] });
  }

  // Play moves on more often than it is called off.
  const weight = (type) => {
    if (/resolve|defend|\.roll$|hit\.|apply$|answer$|encounter\.start|declare|reveal/.test(type)) return 20;
    if (open.length > 3 && /start$|offer|ask/.test(type)) return 0.1;
    if (/cancel|hold$|remove|close|scene\.(end|play|prepare)|back$|(contest|challenge)\.start|\.make/i.test(type))
      return 0.25;
    return /invoke$|check\.(start|reopen)|turn\.|undo|roster\.add/.test(type) ? 3 : 1;
  };
  const controls = shown('[data-command]:not([aria-disabled="true"], [aria-busy="true"], :disabled)');
  const types = [...Map.groupBy(controls, (control) => JSON.parse(control.dataset.command).type)];
  // If everyone meddled at every go, the totals would never stand long enough for anyone to resolve a check.
  const wanted = types.filter(([type]) => random() * 6 < weight(type));
  const drawnTypes = wanted.map(([type, alike]) => ({ alike, rank: random() ** (1 / weight(type)) }));

  const chosen = drawnTypes.toSorted((a, b) => b.rank - a.rank).slice(0, Math.max(0, most - unanswered()));
  const worked = chosen.map(({ alike }) => pick(alike));
  for (const control of worked) {
    const fields = new Set([...(control.closest("[data-form]")?.querySelectorAll("input[data-into]") ?? []), control]);
    for (const field of [...fields].filter((each) => each.matches("input"))) {
      field.value = field.type === "number" ? String(Math.floor(random() * 9)) : `Line ${Math.floor(random() * 999)}`;
    }
    if (control.matches("select")) {
      control.selectedIndex = Math.floor(random() * control.options.length);
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control.matches("input")) {
      control.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    } else control.click();
  }
  const until = Date.now() + patience;
  do await pause();
  while (Date.now() < until && unanswered() > 0);
  const { sent } = soak;
  soak.sent = 0;
  return sent;
}

/** One user's random go, with these windows open besides the sidebar. */
export async function play(page: Page, random: () => number, most: number, windows: string[]): Promise<number> {
  const numbers = Array.from({ length: 151 }, random);
  return (await unlessReloaded(page.evaluate(work, { numbers, most, windows, patience: most > 2 ? 4000 : 1500 }))) ?? 0;
}
