import { getProperty } from "../../common/objects.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { h, icon, trackPointer } from "../core/html.ts";
import type { Actor } from "../documents/actor.ts";
import type { Combatant } from "../documents/combatant.ts";
import { type Position, positionOf } from "../documents/token-movement.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { game, runtime, ui } from "../runtime.ts";
import type { Point } from "./grid.ts";
import { closeHud, showHud } from "./hud.ts";
import type { TokenRuler } from "./ruler.ts";

const DISPOSITIONS = ["secret", "hostile", "neutral", "friendly"];

/** A token on the board: a button where Foundry has a sprite. */
export class Token {
  readonly document: TokenDocument;
  readonly ruler: TokenRuler;
  readonly $element: HTMLElement;
  controlled = false;
  #drawn = "";

  constructor(document: TokenDocument) {
    this.document = document;
    this.ruler = new runtime.config.Token.rulerClass(this);
    this.$element = h("button", { type: "button", "data-token-id": document.id });
    this.$element.addEventListener("pointerdown", (press) => this.#onPress(press));
    this.$element.addEventListener("click", (click) => click.detail === 0 && this.#choose(click));
    this.$element.addEventListener(
      "dblclick",
      () => void (this.actor?.visible && this.actor.sheet?.render({ force: true })),
    );
    this.$element.addEventListener("contextmenu", () => this.control() && showHud(this));
  }

  get id(): string | null {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get combatant(): Combatant | null {
    return this.document.combatant;
  }

  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isVisible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get targeted(): Set<User> {
    return new Set(game.users.filter(({ targets }) => targets.has(this)));
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of runtime.canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    closeHud();
    this.refresh();
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [] : game.user.targets.ids.filter((id) => id !== this.id);
    runtime.canvas.tokens.setTargets(targeted ? [...others, this.id] : others);
  }

  #choose({ shiftKey }: MouseEvent): boolean {
    if (ui.controls.tool?.name !== "target") return this.control({ releaseOthers: !shiftKey });
    this.setTarget(!this.isTargeted, { releaseOthers: !shiftKey });
    return false;
  }

  #onPress(press: PointerEvent): void {
    press.stopPropagation();
    if (press.button !== 0 || !this.#choose(press)) return;
    const { canvas } = runtime;
    const origin = positionOf(this.document);
    let destination = origin;
    const follow = (dx: number, dy: number): void => {
      destination = {
        ...origin,
        ...canvas.$snap({ x: origin.x + dx / canvas.$scale, y: origin.y + dy / canvas.$scale }),
      };
      this.#place(destination);
      void this.ruler.$show(origin, destination);
    };
    trackPointer(press, follow, (moved) => {
      this.ruler.clear();
      if (moved)
        void canvas.tokens.$move(this, destination, "dragging").finally(() => this.#place(positionOf(this.document)));
    });
  }

  #place({ x, y }: Position): void {
    const { width, height } = this.document.getSize();
    this.$element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  }

  refresh(): this {
    const { document, combatant, controlled, name } = this;
    const { NONE, HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    const showBars = document.displayBars !== NONE && (this.isOwner || [HOVER, ALWAYS].includes(document.displayBars));
    const bars = showBars
      ? ["bar1", "bar2"].flatMap((bar) => document.getBarAttribute(bar) ?? []).filter(({ max }) => max)
      : [];
    const hasTurn = combatant?.visible && combatant.parent?.started && combatant.parent.combatant === combatant;
    const overlaid = this.actor?.effects.some(({ _source }) => getProperty(_source, "flags.core.overlay") === true);
    const states = {
      controlled,
      targeted: this.isTargeted,
      concealed: document.hidden,
      "turn-marker": hasTurn,
      defeated: overlaid,
    };
    const classes = [
      "token",
      DISPOSITIONS[document.disposition + 2],
      ...Object.entries(states).map(([state, on]) => on && state),
    ].filter(Boolean);
    const pips = [...this.targeted].filter(({ isSelf }) => !isSelf).map(({ color }) => color.css);
    const position = positionOf(document);
    const drawn = JSON.stringify([name, classes, bars, pips, position, document.texture.src, document.getSize()]);
    if (drawn === this.#drawn) return this;
    this.#drawn = drawn;

    Object.assign(this.$element, {
      className: classes.join(" "),
      hidden: !this.isVisible,
      ariaLabel: `Token: ${name}`,
      ariaPressed: String(controlled),
    });
    this.#place(position);
    this.$element.replaceChildren(
      h("img", { src: document.texture.src ?? CONST.DEFAULT_TOKEN, alt: "", draggable: "false" }),
      h(
        "span",
        { class: "bars" },
        ...bars.map(({ value, max = 1 }) => h("span", { style: `--filled:${(100 * value) / max}%` })),
      ),
      h("span", { class: "overlay" }, overlaid && icon("skull")),
      h("span", { class: "pips" }, ...pips.map((color) => h("span", { style: `background:${color}` }))),
      h("span", { class: "nameplate" }, name, position.elevation !== 0 && ` ↕${position.elevation}`),
    );
    Hooks.callAll("refreshToken", this, {});
    return this;
  }
}
