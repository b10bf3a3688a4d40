import { asRecords, type Data, invoke } from "../../common/data.ts";
import { attachMenu, type MenuEntry } from "../applications/context-menu.ts";
import type { Part } from "../applications/handlebars-application.ts";
import type { RenderOptions } from "../applications/options.ts";
import { closest } from "../core/html.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import type { Scene } from "../documents/scene.ts";
import { game, runtime, ui } from "../runtime.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

function forward(
  method: "_onCombatantMouseDown" | "_onCombatCycle" | "_onCombatCreate" | "_onCombatantControl",
): unknown {
  return function (this: CombatTracker, event: MouseEvent, target: HTMLElement): unknown {
    return this[method](event, target);
  };
}

const CONTROLS = ["panToCombatant", "pingCombatant", "rollInitiative", "toggleDefeated", "toggleHidden"];

export class CombatTracker extends AbstractSidebarTab {
  #viewed: Combat | null = null;

  static override tabName = "combat";

  static override DEFAULT_OPTIONS: Data = {
    window: { title: "Combat Tracker" },
    actions: {
      activateCombatant: forward("_onCombatantMouseDown"),
      cycleCombat: forward("_onCombatCycle"),
      createCombat: forward("_onCombatCreate"),
      ...Object.fromEntries(CONTROLS.map((action) => [action, forward("_onCombatantControl")])),
    },
  };

  static override PARTS: Record<string, Part> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  get combats(): Combat[] {
    return game.combats.combats;
  }

  get viewed(): Combat | null {
    return this.isPopout ? ui.combat.viewed : this.#viewed;
  }

  set viewed(combat: Combat | null) {
    if (this.isPopout) ui.combat.viewed = combat;
    else this.#viewed = combat;
  }

  get scene(): Scene | null {
    return this.viewed?.scene ?? null;
  }

  /** `viewed`, and so `game.combat`, changes only when the tracker renders. */
  override _configureRenderOptions(options: RenderOptions): void {
    const { combats } = this;
    this.viewed =
      combats.find((combat) => combat === options.combat) ??
      combats.findLast(({ active }) => active) ??
      combats.at(-1) ??
      null;
    super._configureRenderOptions(options);
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const combats = this.combats.map((other, index) => ({ id: other.id, label: index + 1, active: other === combat }));
    Object.assign(context, {
      combat,
      combats,
      hasCombat: combat !== null,
      control: combat?.combatant?.players.includes(game.user) ?? false,
    });
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns = combat.turns.flatMap((combatant, index) =>
      combatant.visible ? [this._prepareTurnContext(combat, combatant, index)] : [],
    );
    context.turns = await Promise.all(turns);
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, initiative, hidden, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    return { id, name, img, initiative, hidden, isDefeated, isOwner, active, css, hasRolled: initiative !== null };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    if (!game.user.isGM) return;
    attachMenu(this.element, ".combatant", this._getEntryContextOptions());
    attachMenu(this.element, ".encounter-context-menu", this._getCombatContextOptions(), "click");
  }

  /** A change of turn brings the active combatant into view. */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (options.renderContext !== "updateCombat" || !asRecords(options.renderData).some((data) => "turn" in data))
      return;
    this.element?.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }

  #combatant(element: HTMLElement): Combatant | undefined {
    return this.viewed?.combatants.get(element.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
  }

  _getEntryContextOptions(): MenuEntry[] {
    return [
      {
        label: "Clear Initiative",
        icon: "fa-solid fa-rotate-left",
        onClick: (_, row) => this.#combatant(row)?.update({ initiative: null }),
      },
      {
        label: "Reroll Initiative",
        icon: "fa-solid fa-dice-d20",
        onClick: (_, row) => this.viewed?.rollInitiative([this.#combatant(row)?.id ?? null]),
      },
      { label: "Remove Participant", icon: "fa-solid fa-trash", onClick: (_, row) => this.#combatant(row)?.delete() },
    ];
  }

  _getCombatContextOptions(): MenuEntry[] {
    return [
      { label: "Reset Initiative", icon: "fa-solid fa-rotate-left", onClick: () => this.viewed?.resetAll() },
      { label: "Delete Encounter", icon: "fa-solid fa-trash", onClick: () => this.viewed?.endCombat() },
    ];
  }

  /** An unknown action on a `.combat-control` calls the encounter's method of that name. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const combat = this.viewed;
    if (!combat || event.button !== 0 || !target.matches(".combat-control")) return;
    target.toggleAttribute("disabled", true);
    const run = async (): Promise<unknown> => invoke(Reflect.get(combat, target.dataset.action ?? ""), combat);
    void run().finally(() => target.removeAttribute("disabled"));
  }

  async _onCombatCreate(_event: MouseEvent, _target: HTMLElement): Promise<void> {
    const [created] = await runtime.config.Combat.documentClass.createDocuments([{}]);
    await game.combats.get(created?.id)?.activate({ render: false });
  }

  _onCombatCycle(_event: MouseEvent, target: HTMLElement): unknown {
    return game.combats.get(target.dataset.combatId)?.activate();
  }

  _onCombatantMouseDown(event: MouseEvent, target: HTMLElement): void {
    const combatant = this.#combatant(target);
    if (!combatant || closest(event, "input, button")) return;
    if (event.detail === 2 && combatant.actor?.testUserPermission(game.user, "OBSERVER"))
      void combatant.actor.sheet?.render({ force: true });
    combatant.token?.object?.control();
  }

  _onCombatantControl(_event: MouseEvent, target: HTMLElement): unknown {
    const combatant = this.#combatant(target);
    const { action } = target.dataset;
    if (!combatant)
      throw new Error(`The "${action}" control is not inside an element with a combatant's data-combatant-id.`);
    if (action === "toggleHidden") return this._onToggleHidden(combatant);
    if (action === "toggleDefeated") return this._onToggleDefeatedStatus(combatant);
    if (action === "rollInitiative") return this._onRollInitiative(combatant);
    return action === "pingCombatant" ? this._onPingCombatant(combatant) : this._onPanToCombatant(combatant);
  }

  _onToggleHidden(combatant: Combatant): Promise<unknown> {
    return combatant.update({ hidden: !combatant.hidden });
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    await combatant.update({ defeated: !combatant.isDefeated });
  }

  _onRollInitiative(combatant: Combatant): unknown {
    return combatant.parent?.rollInitiative([combatant.id]);
  }

  #center({ token }: Combatant): { x: number; y: number } | undefined {
    return token?.object?.isVisible
      ? token.getCenterPoint()
      : void ui.notifications.warn("That combatant has no token that you can see here.");
  }

  _onPingCombatant(combatant: Combatant): unknown {
    const center = this.#center(combatant);
    return center && runtime.canvas.ping(center);
  }

  _onPanToCombatant(combatant: Combatant): unknown {
    const center = this.#center(combatant);
    return center && runtime.canvas.animatePan(center);
  }
}
