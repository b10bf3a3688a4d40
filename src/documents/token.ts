import { refOf, store, toMetres, toUser } from "../data/store.ts";
import { regionsAt } from "../data/store/map.ts";
import { explain, notify, say } from "../data/words.ts";
import { refereesOnline } from "../referee/foundry-link.ts";
import {
  type Fighter,
  fighterOf,
  isStaging,
  rehearse,
  spaceOf,
  type Spot,
  tiedZone,
  type World,
} from "../rules/index.ts";
import { submit } from "./submit.ts";

type Movement = Pick<TokenDocument.MovementOperation, "method" | "origin" | "destination" | "passed">;
/** Ways of moving a token that are staging rather than walking. */
const STAGING = new Set(["api", "config", "paste"]);

/** Metres that this client has moved a token and not yet heard back about. */
const unconfirmed = new WeakMap<object, number>();

const spotOf = ({ x, y, elevation }: Spot): Spot => ({ x, y, elevation });

type Token = TokenDocument.Implementation;

const fighterFor = ({ actor }: Token, world: World): Fighter | undefined =>
  actor ? fighterOf(world, refOf(actor)) : undefined;

/** A token's place in a running encounter, if this user's dragging it about is charged by distance. */
export function walkerOf(token: Token): Fighter | undefined {
  const world = store.read();
  const fighter = spaceOf(world).chargesWalking ? fighterFor(token, world) : undefined;
  return fighter && !isStaging(toUser(game.user), fighter) ? fighter : undefined;
}

/** The command that charges a move, if the rules have a price for it. */
function chargeFor(
  token: Token,
  { method, origin, destination }: { method: string; origin: Spot; destination: Spot },
  metres: number,
) {
  const world = store.read();
  const combatant = STAGING.has(method) ? undefined : fighterFor(token, world)?.member.combatant.ref;
  if (!combatant) return undefined;
  const drag = { from: spotOf(origin), to: spotOf(destination) };
  if (spaceOf(world).chargesWalking) return { type: "move.walk", combatant, metres, drag } as const;
  const [left, entered] = [regionsAt(token, drag.from), regionsAt(token, drag.to)];
  const crosses = spaceOf(world).chargesCrossing && tiedZone(world, left) !== tiedZone(world, entered);
  return crosses ? ({ type: "move.cross", combatant, left, entered, drag } as const) : undefined;
}

/** Charges moves on the map to the turn, and stops a player's that the turn cannot pay for. */
export class FourfoldToken extends TokenDocument {
  /** Foundry makes a derived bar read-only. These two are changed by command, through the actor. */
  override getBarAttribute(
    ...args: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...args);
    return bar && ["stress", "fate"].includes(bar.attribute) ? { ...bar, editable: true } : bar;
  }

  protected override async _preUpdateMovement(
    movement: TokenDocument.PreMovementOptions,
    operation: TokenDocument.Database.UpdateOperation,
  ): Promise<boolean | void> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    if (!this.parent) return;
    const metres =
      toMetres(this.parent.grid, movement.passed.distance + movement.pending.distance) + (unconfirmed.get(this) ?? 0);
    const command = chargeFor(this, movement, metres);
    if (!command) return;
    if (movement.method === "undo") return this.#stepBack();
    const refusal =
      refereesOnline().length > 0
        ? rehearse(store.read(), toUser(game.user), command, say).refusal
        : { key: "needsGm", data: {} };
    if (!refusal) return;
    notify("warn", explain(refusal));
    return false;
  }

  protected override _onUpdateMovement(
    movement: TokenDocument.MovementOperation,
    operation: TokenDocument.Database.OnUpdateOptions,
    user: User.Implementation,
  ): void {
    super._onUpdateMovement(movement, operation, user);
    if (user.isSelf && movement.method !== "undo") void this.#charge(movement);
  }

  /** Ctrl+Z undoes the command that charged the move, and that puts the token back. The GM's staging is Foundry's to undo. */
  #stepBack(): boolean {
    const command = { type: "move.back", token: refOf(this) } as const;
    const { refusal } = rehearse(store.read(), toUser(game.user), command, say);
    if (game.user.isGM && (refusal?.key === "undoTooOld" || refusal?.key === "undoChanged")) return true;
    void submit(command);
    return false;
  }

  async #charge(movement: Movement): Promise<void> {
    if (!this.parent) return;
    const metres = toMetres(this.parent.grid, movement.passed.distance);
    const command = chargeFor(this, movement, metres);
    if (!command) return;
    unconfirmed.set(this, (unconfirmed.get(this) ?? 0) + metres);
    const answer = await submit(command);
    unconfirmed.set(this, (unconfirmed.get(this) ?? 0) - metres);
    // The turn moved on while the token did, so it goes back.
    if (!answer.ok && answer.key !== "notConfirmed") await this.update(command.drag.from);
  }
}
