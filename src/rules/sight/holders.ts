import { CAMPAIGN, type Ref, type Say } from "../base/index.ts";
import { controls, type User, type World } from "../engine/index.ts";
import { type Aspect, findPerson, type Holder, isAlly, type Team } from "../model/index.ts";

/** The team that a holder is or belongs to. What a deleted character held passes to the GM. */
export function teamOf(world: World, holder: Holder): Team {
  const person = findPerson(world, holder);
  return holder === "pcs" || (person && isAlly(world, person)) ? "pcs" : "npcs";
}

export function holds(world: World, user: User, holder: Holder): boolean {
  return holder === "pcs" || controls(world, user, holder);
}

/** The free invoke that a user would spend from this aspect, when paying from `purse`: their own before their team's. */
export function spendableInvoke(
  world: World,
  user: User,
  purse: { ref: Ref } | undefined,
  aspect: Aspect,
): Holder | undefined {
  const usable = aspect.invokes.filter((holder) => {
    if (purse?.ref === CAMPAIGN) return teamOf(world, holder) === "npcs";
    return holder === "pcs" || holder === purse?.ref || (!user.gm && world.owns(user, holder));
  });
  return usable.find((holder) => holder === purse?.ref) ?? usable[0];
}

export const holderName = (world: World, holder: Holder, say: Say): string =>
  findPerson(world, holder)?.name ?? say(`Team.${teamOf(world, holder)}`);
