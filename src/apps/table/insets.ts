import { isElement } from "../common/elements.ts";

/** Foundry's own controls, which lie over the Table. Their sizes depend on settings and modules, so they are measured. */
const FURNITURE = ["controls", "nav", "sidebar", "hotbar", "players"] as const;

function pieceOf(name: (typeof FURNITURE)[number]): HTMLElement | undefined {
  const app: unknown = name in ui && ui[name];
  const element = app && typeof app === "object" && "element" in app && app.element;
  return isElement(element) ? element : undefined;
}

function measure(table: HTMLElement): void {
  const [controls, nav, sidebar, hotbar, players] = FURNITURE.map((name) => {
    const box = pieceOf(name)?.getBoundingClientRect();
    return box?.width && box.height ? box : undefined;
  });
  const insets = {
    left: controls?.right ?? 0,
    right: sidebar ? innerWidth - sidebar.left : 0,
    bottom: hotbar ? innerHeight - hotbar.top : 0,
    head: nav?.right ?? 0,
    hand: players && players.top < (hotbar?.top ?? innerHeight) ? players.right : 0,
  };
  for (const [side, size] of Object.entries(insets)) table.style.setProperty(`--ff-clear-${side}`, `${size}px`);
}

/** Keeps the Table's contents clear of Foundry's controls, as the window, the sidebar and the player list change. */
export function keepClear(table: HTMLElement): void {
  const observer = new ResizeObserver(() => measure(table));
  const watch = (): void => {
    for (const piece of [table, ...FURNITURE.flatMap((name) => pieceOf(name) ?? [])]) observer.observe(piece);
  };
  watch();
  measure(table);
  for (const hook of ["renderSceneControls", "renderSceneNavigation", "renderHotbar", "renderPlayers"] as const)
    Hooks.on(hook, watch);
  Hooks.on("collapseSidebar", () => measure(table));
  pieceOf("sidebar")?.addEventListener("transitionend", () => measure(table));
}
