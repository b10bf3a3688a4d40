import { refOf, store, toMetres, toUser } from "../data/store.ts";
import { explain, notify, say } from "../data/words.ts";
import { refereesOnline } from "../referee/foundry-link.ts";
import { type Fighter, fighterOf, rehearse, spaceOf, type Spot } from "../rules/index.ts";
import { submit } from "./submit.ts";

type Movement = Pick<TokenDocument.MovementOperation, "method" | "origin" | "destination" | "passed">;
/** Ways of moving a token that are staging rather than walking. */
const STAGING = new Set(["api", "config", "paste"]);

/** Metres that this client has moved a token and not yet heard back about. */
const unconfirmed = new WeakMap<object, number>();

const spotOf = ({ x, y, elevation }: Spot): Spot => ({ x, y, elevation });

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
    if (!fighter || !this.parent) return;
    if (movement.method === "undo") return this.#stepBack();
    const metres =
      toMetres(this.parent.grid, movement.passed.distance + movement.pending.distance) + (unconfirmed.get(this) ?? 0);
    const command = { type: "move.walk", combatant: fighter.member.combatant.ref, metres } as const;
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
    const fighter =
      user.isSelf && !STAGING.has(movement.method) && movement.method !== "undo" ? walkerOf(this) : undefined;
    if (fighter) void this.#charge(fighter, movement);
  }

  /** Ctrl+Z undoes the command that charged the move, and that puts the token back. The GM's staging is Foundry's to undo. */
  #stepBack(): boolean {
    const command = { type: "move.back", token: refOf(this) } as const;
    const { refusal } = rehearse(store.read(), toUser(game.user), command, say);
    if (game.user.isGM && (refusal?.key === "undoTooOld" || refusal?.key === "undoChanged")) return true;
    void submit(command);
    return false;
  }

  async #charge(fighter: Fighter, { origin, destination, passed }: Movement): Promise<void> {
    if (!this.parent) return;
    const metres = toMetres(this.parent.grid, passed.distance);
    const drag = { from: spotOf(origin), to: spotOf(destination) };
    unconfirmed.set(this, (unconfirmed.get(this) ?? 0) + metres);
    const answer = await submit({ type: "move.walk", combatant: fighter.member.combatant.ref, metres, drag });
    unconfirmed.set(this, (unconfirmed.get(this) ?? 0) - metres);
    // The turn moved on while the token did, so it goes back.
    if (!answer.ok && answer.key !== "notConfirmed") await this.update(drag.from);
  }
}
