import type { Data } from "../../common/data.ts";
import { renderTemplate } from "../applications/templates.ts";
import { byId, h } from "../core/html.ts";
import type { Position } from "../documents/token-movement.ts";
import type { Token } from "./token.ts";

interface Waypoint extends Position {
  center: { x: number; y: number };
  measurement: { distance: number; cost: number };
  previous: Waypoint | null;
  next: Waypoint | null;
}

/** The line and label shown while a token is dragged. */
export class TokenRuler {
  readonly token: Token;
  readonly #line = h("div", { class: "ruler-line" });
  readonly #label = h("div", { class: "ruler-label" });
  declare ["constructor"]: typeof TokenRuler;

  static WAYPOINT_LABEL_TEMPLATE = "templates/hud/waypoint-label.hbs";

  constructor(token: Token) {
    this.token = token;
  }

  /** The first waypoint has no label. */
  _getWaypointLabelContext(waypoint: Waypoint, _state: Data): Data | void {
    if (!waypoint.previous) return;
    const units = this.token.document.parent?.grid.units ?? "";
    const total = (value: number): string => String(Math.round(value * 100) / 100);
    const { distance, cost } = waypoint.measurement;
    return {
      action: { icon: "fa-solid fa-person-walking" },
      cssClass: "last",
      secret: false,
      units,
      uiScale: 1,
      position: waypoint.center,
      distance: { total: total(distance) },
      cost: { total: total(cost), units },
      elevation: { total: total(waypoint.elevation), icon: "fa-solid fa-arrows-up-down", hidden: true },
    };
  }

  /** As in Foundry, totals include the movement already recorded this turn. */
  async $show(origin: Position, destination: Position): Promise<void> {
    const { document } = this.token;
    const walked = document.movementHistory.reduce((sum, { cost }) => sum + Number(cost), 0);
    const waypoint = (position: Position, index: number, previous: Waypoint | null): Waypoint & Data => {
      const length = document.measureMovementPath([origin, position]);
      const measurement = { ...length, distance: walked + length.distance, cost: walked + length.cost };
      const center = document.getCenterPoint(position);
      return {
        ...position,
        index,
        center,
        measurement,
        previous,
        next: null,
        cost: length.cost,
        action: "walk",
        stage: "planned",
        explicit: true,
        hidden: false,
      };
    };
    const start = waypoint(origin, 0, null);
    const end = waypoint(destination, 1, start);
    start.next = end;
    const [dx, dy] = [end.center.x - start.center.x, end.center.y - start.center.y];
    this.#line.style.cssText = `left:${start.center.x}px;top:${start.center.y}px;width:${Math.hypot(dx, dy)}px;rotate:${Math.atan2(dy, dx)}rad`;
    this.#label.style.cssText = `left:${end.center.x}px;top:${end.y}px`;
    byId("measurement").replaceChildren(this.#line, this.#label);
    const state = {};
    const context = [start, end].map((point) => this._getWaypointLabelContext(point, state)).at(-1);
    this.#label.innerHTML = context ? await renderTemplate(this.constructor.WAYPOINT_LABEL_TEMPLATE, context) : "";
  }

  clear(): void {
    byId("measurement").replaceChildren();
  }
}
