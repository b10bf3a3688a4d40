import { say } from "../../data/words.ts";
import {
  childrenOf,
  effectOf,
  handleOf,
  nameOf,
  parentOf,
  type Stunt,
  usesLeft,
  type World,
} from "../../rules/index.ts";
import { joined, signed } from "./parts.ts";

function whatItDoes(world: World, stunt: Stunt): string {
  const known = { trait: world.rules.traits.flatMap(({ traits }) => traits), track: world.rules.tracks };
  const name = (type: "trait" | "track", handle: string): string => {
    const own = childrenOf(world, parentOf(stunt.ref), type).find((item) => handleOf(item) === handle);
    const listed = known[type].find(({ key }) => key === handle);
    return own?.name ?? (listed ? nameOf(listed, say) : presetName(handle) || "?");
  };
  const words = {
    amount: signed(stunt.amount),
    action: say(`Stunt.to.${stunt.action || "any"}`),
    trait: name("trait", stunt.trait),
    instead: name("trait", stunt.instead),
    track: stunt.track ? name("track", stunt.track) : say("Name.stress"),
  };
  return effectOf(stunt)?.describe?.(stunt, words, say) ?? "";
}

/** The terms of a stunt's use: its case, its limit and its cost. */
export function stuntTerms(stunt: Stunt): string {
  const { when, per, uses, cost } = stunt;
  if (effectOf(stunt)?.trigger === "always") return "";
  return joined(
    when && say("Stunt.when", { text: when }),
    per && say(`Stunt.left.${per}`, { count: usesLeft(stunt), uses }),
    cost > 0 && say("Stunt.cost", { count: cost }),
  );
}

/** What a stunt does, in one line. */
export const stuntFacts = (world: World, stunt: Stunt): string => joined(whatItDoes(world, stunt), stuntTerms(stunt));

/** The name that `lang/` has for a key of the rules, or "". */
export const presetName = (key: string): string => (game.i18n.has(`FOURFOLD.Name.${key}`) ? say(`Name.${key}`) : "");
