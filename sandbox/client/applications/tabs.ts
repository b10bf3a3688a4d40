import type { Data } from "../../common/data.ts";
import type { ApplicationV2 } from "./application.ts";

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export function prepareTabs(app: ApplicationV2, group: string): Data {
  const { tabs = [], initial = null, labelPrefix } = app._getTabsConfig(group) ?? {};
  app.tabGroups[group] ??= initial;
  const prepared = tabs.map((tab) => {
    const active = app.tabGroups[group] === tab.id;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }] as const;
  });
  return Object.fromEntries(prepared);
}

export function showTab(app: ApplicationV2, tab: string, group: string): void {
  if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
  const all = (selector: string): HTMLElement[] => [
    ...(app.element?.querySelectorAll<HTMLElement>(`${selector}[data-group="${group}"]`) ?? []),
  ];
  const buttons = all(".tabs ");
  if (!buttons.some(({ dataset }) => dataset.tab === tab))
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
  for (const element of [...buttons, ...all(".tab")]) {
    const active = element.classList.toggle("active", element.dataset.tab === tab);
    if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
  }
  app.tabGroups[group] = tab;
}
