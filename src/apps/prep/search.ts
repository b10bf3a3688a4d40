import { findPerson, type Situation, type World } from "../../rules/index.ts";

const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The scenes that hold every word of a search: in their name, folder, cards, aspects, countdowns or cast. */
export function searchScenes(world: World, scenes: Situation[], search: string): Situation[] {
  const words = plain(search).split(/\s+/).filter(Boolean);
  const holds = ({ ref, name, folder, cards, cast }: Situation): boolean => {
    const parts = [...cards, ...world.children(ref), ...cast.flatMap(({ actor }) => findPerson(world, actor) ?? [])];
    const text = plain([name, folder, ...parts.map((part) => ("name" in part ? part.name : ""))].join(" "));
    return words.every((word) => text.includes(word));
  };
  return words.length > 0 ? scenes.filter(holds) : scenes;
}
