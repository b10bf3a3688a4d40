import { memoised } from "../../base/index.ts";
import type { World } from "../../engine/index.ts";
import type { Fight, Member } from "../../model/index.ts";
import { canBeAttacked } from "../../people/opposition/obstacles.ts";
import { isHidden } from "../../sight/index.ts";
import { boundTo, type Declaration, type ExchangeCard, targetsOf } from "./exchange.ts";

/** Picks a foe for one member after another: whoever they are bound to, a foe who openly goes for them, or the least beset. */
export class Spreading {
  readonly #card: ExchangeCard;
  /** Those who can be attacked, each with the declarations that aim at them. */
  readonly #foes: { member: Member; aimers: Set<Declaration> }[];
  readonly #aimersAt = memoised((_side: string) => new Set<Declaration>());
  readonly #declared = new Map<string, Declaration>();

  constructor(world: World, card: ExchangeCard, fight: Fight) {
    this.#card = card;
    this.#foes = fight.members
      .filter(({ able, person }) => able && !isHidden(world, person.ref) && canBeAttacked(world, person))
      .map((member) => ({ member, aimers: this.#aimersAt(member.id) }));
    for (const declaration of card.declarations) this.note(declaration);
  }

  /** Counts a declaration that has been made. */
  note(declaration: Declaration): void {
    this.#declared.set(declaration.side, declaration);
    for (const target of targetsOf(declaration)) this.#aimersAt(target).add(declaration);
  }

  /** The targets of a member who is about to declare. What they had declared before no longer counts. */
  targetsFor({ id, team }: Member): string[] {
    const earlier = this.#declared.get(id);
    if (earlier) for (const target of targetsOf(earlier)) this.#aimersAt(target).delete(earlier);
    const pull = new Map<string, number>();
    // Answering a foe is worth joining one ally on them, but not two.
    for (const other of this.#aimersAt(id))
      if (other.team !== team && (this.#card.revealed || !other.secret)) pull.set(other.side, 1.5);
    for (const partner of boundTo(this.#card, id)) pull.set(partner, Infinity);
    let best: { id: string; appeal: number } | undefined;
    for (const { member, aimers } of this.#foes) {
      if (member.team === team) continue;
      let appeal = pull.get(member.id) ?? 0;
      for (const other of aimers) if (other.team === team) appeal--;
      if (!best || appeal > best.appeal) best = { id: member.id, appeal };
    }
    return best ? [best.id] : [];
  }
}
