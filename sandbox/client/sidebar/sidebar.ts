import { Hooks } from "../core/hooks.ts";
import { byId, iconButton } from "../core/html.ts";
import type { AbstractSidebarTab } from "./sidebar-tab.ts";

export const TABS = {
  chat: { label: "Chat Messages", icon: "comments" },
  combat: { label: "Combat Encounters", icon: "hand-fist" },
  scenes: { label: "Scenes", icon: "map" },
  actors: { label: "Actors", icon: "user" },
  items: { label: "Items", icon: "suitcase" },
  journal: { label: "Journal", icon: "book-open" },
  macros: { label: "Macros", icon: "code" },
  compendium: { label: "Compendium Packs", icon: "book-atlas" },
  settings: { label: "Game Settings", icon: "gears" },
};

export type TabName = keyof typeof TABS;

/** One tab at a time, and collapsed at first. */
export class Sidebar {
  readonly element = byId("sidebar");
  readonly tabGroups = { primary: "chat" };
  readonly $tabs = new Map<string, AbstractSidebarTab>();
  readonly #toggle = iconButton("Expand", "caret-left", { class: "ui-control", onclick: () => this.toggleExpanded() });

  get expanded(): boolean {
    return this.element.classList.contains("expanded");
  }

  async $draw(): Promise<void> {
    for (const [name, { label, icon }] of Object.entries(TABS)) {
      const tab = this.$tabs.get(name);
      if (!tab) continue;
      const onclick = (): void => (tab.active && this.expanded ? this.collapse() : tab.activate());
      const oncontextmenu = (): unknown => name !== "chat" && tab.renderPopout();
      byId("sidebar-tabs").append(
        iconButton(label, icon, {
          class: "ui-control",
          "data-tab": name,
          "aria-pressed": "false",
          onclick,
          oncontextmenu,
        }),
      );
      byId("sidebar-content").append(Object.assign(document.createElement("template"), { id: name }));
    }
    byId("sidebar-tabs").append(this.#toggle);
    await Promise.all([...this.$tabs.values()].map((tab) => tab.render({ force: true }).catch(reportError)));
  }

  changeTab(name: string, group: string): void {
    const [before, after] = [this.$tabs.get(this.tabGroups.primary), this.$tabs.get(name)];
    if (!after || group !== "primary")
      throw new Error(`No matching tab element found for group "${group}" and tab "${name}"`);
    if (before === after) return;
    this.tabGroups.primary = name;
    this.#show();
    before?._onDeactivate();
    after._onActivate();
    Hooks.callAll("changeSidebarTab", after);
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.expanded): void {
    if (expanded === this.expanded) return;
    this.element.classList.toggle("expanded", expanded);
    this.#toggle.ariaLabel = this.#toggle.dataset.tooltipText = expanded ? "Collapse" : "Expand";
    this.#show();
    if (expanded) this.$tabs.get(this.tabGroups.primary)?._onActivate();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  #show(): void {
    for (const [name, tab] of this.$tabs) {
      tab.classList?.toggle("active", tab.active);
      byId("sidebar-tabs")
        .querySelector(`[data-tab="${name}"]`)
        ?.setAttribute("aria-pressed", String(tab.active && this.expanded));
    }
  }
}
