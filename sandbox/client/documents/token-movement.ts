import { asData, asNumber, asRecords, asText, type Data, randomID } from "../../common/data.ts";
import type { TokenDocument } from "./token.ts";

export interface Position {
  x: number;
  y: number;
  elevation: number;
  width: number;
  height: number;
}

export function positionOf(token: TokenDocument, changes: Partial<Position> | Data = {}): Position {
  const read = (key: keyof Position): number => asNumber(changes[key], asNumber(token._source[key]));
  return { x: read("x"), y: read("y"), elevation: read("elevation"), width: read("width"), height: read("height") };
}

/**
 * Describes the move that an update makes, if it makes one, and records it in the update as Foundry does: only while
 * the token is in a started encounter. There are no walls here, so a move is one straight, unbroken segment.
 */
export function planMovement(token: TokenDocument, changes: Data, options: Data): Data | undefined {
  const [origin, destination] = [positionOf(token), positionOf(token, changes)];
  if (origin.x === destination.x && origin.y === destination.y && origin.elevation === destination.elevation)
    return undefined;
  const id = randomID();
  const method = asText(options.method, "api");
  const { distance, cost, spaces, diagonals } = token.measureMovementPath([origin, destination]);
  const waypoint = {
    ...destination,
    action: "walk",
    snapped: true,
    explicit: true,
    checkpoint: true,
    intermediate: false,
    movementId: id,
    cost,
  };
  const nothing = { waypoints: [], distance: 0, cost: 0, spaces: 0, diagonals: 0 };
  const passed = { waypoints: [waypoint], distance, cost, spaces, diagonals };

  const history = asRecords(token._source._movementHistory);
  const recorded = method !== "undo" && Boolean(token.combatant?.parent?.started);
  if (recorded) changes._movementHistory = [...history, { ...waypoint, ...origin, cost: 0 }, waypoint];
  if (method === "undo")
    changes._movementHistory = history.filter(({ movementId }) => movementId !== asData(history.at(-1)).movementId);
  const walked = history.reduce((sum, step) => sum + asNumber(step.cost), 0);
  const past = {
    recorded: { ...nothing, waypoints: history, distance: walked, cost: walked },
    unrecorded: nothing,
    distance: walked,
    cost: walked,
  };
  return {
    id,
    chain: [],
    method,
    origin,
    destination,
    passed,
    pending: nothing,
    history: past,
    recorded,
    constrained: false,
  };
}
