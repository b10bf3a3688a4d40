import { findPerson, type Situation, type World } from "../../rules/index.ts";
import { searchFor } from "../base/search.ts";

/** The scenes that hold every word of a search: in their name, folder, cards, aspects, countdowns or cast. */
export function searchScenes(world: World, scenes: Situation[], search: string): Situation[] {
  const matches = searchFor(search);
  const holds = ({ ref, name, folder, cards, cast }: Situation): boolean => {
    const parts = [...cards, ...world.children(ref), ...cast.flatMap(({ actor }) => findPerson(world, actor) ?? [])];
    return matches([name, folder, ...parts.map((part) => ("name" in part ? part.name : ""))].join(" "));
  };
  return search.trim() ? scenes.filter(holds) : scenes;
}
