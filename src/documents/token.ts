import { refOf, store, toMetres, toUser } from "../data/store.ts";
import { explain, notify, say } from "../data/words.ts";
import { rehearse, fighterOf, spaceOf, type Fighter } from "../rules/index.ts";
import { submit } from "./submit.ts";

type Movement = Pick<TokenDocument.MovementOperation, "method" | "origin" | "destination" | "passed">;
type Place = Pick<Movement["origin"], "x" | "y" | "elevation">;

/** Ways of moving a token that are staging rather than walking. */
const STAGING = new Set(["api", "config", "paste"]);

/** This client's charged moves, by token, for as long as the turn lasts. An undo gives the last one back. */
const walks = new WeakMap<object, { turn: string; from: Place; metres: number }[]>();
/** Metres that this client has moved a token and not yet heard back about. */
const unconfirmed = new WeakMap<object, number>();

const samePlace = (a: Place, b: Place): boolean => a.x === b.x && a.y === b.y && a.elevation === b.elevation;
const turnOf = ({ fight, member }: Fighter): string => `${member.combatant.ref} ${fight.encounter.round}`;

/** A token's place in a running encounter where walking costs actions. */
export function walkerOf(token: { actor: { uuid: string | null } | null }): Fighter | undefined {
  const world = store.read();
  return token.actor && spaceOf(world).chargesWalking ? fighterOf(world, refOf(token.actor)) : undefined;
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
    const fighter = STAGING.has(movement.method) ? undefined : walkerOf(this);
    if (!fighter || !this.parent || this.#undone(fighter, movement)) return;
    const metres =
      toMetres(this.parent.grid, movement.passed.distance + movement.pending.distance) + (unconfirmed.get(this) ?? 0);
    const command = { type: "move.walk", combatant: fighter.member.combatant.ref, metres } as const;
    const refusal = game.users.activeGM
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
    const fighter = user.isSelf && !STAGING.has(movement.method) ? walkerOf(this) : undefined;
    if (fighter) void this.#charge(fighter, movement);
  }

  /** The charged move that this one takes back. An undo from an earlier turn is a move like any other. */
  #undone(fighter: Fighter, { method, destination }: { method: string; destination: Place }) {
    const last = walks.get(this)?.at(-1);
    return method === "undo" && last?.turn === turnOf(fighter) && samePlace(last.from, destination) ? last : undefined;
  }

  async #charge(fighter: Fighter, movement: Movement): Promise<void> {
    if (!this.parent) return;
    const undone = this.#undone(fighter, movement);
    const { x, y, elevation } = movement.origin;
    const metres = undone ? -undone.metres : toMetres(this.parent.grid, movement.passed.distance);
    const earlier = (walks.get(this) ?? []).filter((walk) => walk.turn === turnOf(fighter) && walk !== undone);
    walks.set(this, undone ? earlier : [...earlier, { turn: turnOf(fighter), from: { x, y, elevation }, metres }]);
    unconfirmed.set(this, (unconfirmed.get(this) ?? 0) + metres);
    const answer = await submit({ type: "move.walk", combatant: fighter.member.combatant.ref, metres });
    unconfirmed.set(this, (unconfirmed.get(this) ?? 0) - metres);
    // The turn moved on while the token did, so it goes back.
    if (!answer.ok && answer.key !== "notConfirmed" && !undone) await this.update({ x, y, elevation });
  }
}
