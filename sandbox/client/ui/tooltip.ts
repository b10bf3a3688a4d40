import { byId, cleanHTML, closest } from "../core/html.ts";
import { clamp } from "../core/utils.ts";
import { game } from "../runtime.ts";

const DELAY = 500;

/** `data-tooltip` is a translation key or HTML; `data-tooltip-text` is only ever text. */
export function createTooltip(): { deactivate: () => void } {
  const tooltip = byId("tooltip");
  let current: HTMLElement | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const show = (element: HTMLElement): void => {
    const { tooltip: key, tooltipText, tooltipHtml } = element.dataset;
    if (!tooltipText && (tooltipHtml || key))
      tooltip.innerHTML = cleanHTML(tooltipHtml ?? game.i18n.localize(key ?? ""));
    else tooltip.textContent = tooltipText ?? element.ariaLabel;
    if (!element.isConnected || !tooltip.textContent) return;
    tooltip.showPopover();
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const below = bottom + tooltip.offsetHeight + 10 < innerHeight;
    tooltip.style.left = `${clamp(left + (width - tooltip.offsetWidth) / 2, 4, innerWidth - tooltip.offsetWidth - 4)}px`;
    tooltip.style.top = `${below ? bottom + 5 : top - tooltip.offsetHeight - 5}px`;
  };
  const deactivate = (): void => {
    clearTimeout(timer);
    tooltip.hidePopover();
    current = null;
  };

  addEventListener("pointerover", (event) => {
    const element = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (element === current) return;
    deactivate();
    current = element;
    if (element) timer = setTimeout(() => show(element), DELAY);
  });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, deactivate, { capture: true });
  return { deactivate };
}
