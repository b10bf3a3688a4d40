// Each limit can be reached, and one more is refused by name. "Quickly" is taken as the budget of a click.
import { expect } from "@playwright/test";
import { ImportError, readCharacters } from "../src/importers/index.ts";
import { fcoActor } from "../src/importers/testing.ts";
import { aspectsInPlay, combatantRef, itemRef } from "../src/rules/index.ts";
import { newCombatant } from "../src/rules/model/index.ts";
import { table } from "./games.ts";
import { cpuTime, type Reading } from "./measure.ts";

const refusing = (what: string, value: number): Reading => ({
  name: `Refusing ${what}`,
  value,
  budget: 100,
  unit: "ms",
});

export default function measure(): Reading[] {
  const { world, gm, encounter, aspects, fight } = table(10);
  const refuse = (key: string, command: object): number => {
    expect(world.refusal(gm, command)).toBe(key);
    return cpuTime(() => world.refusal(gm, command), 10);
  };
  const aspect = (length: number) => ({ type: "aspect.add", text: "x".repeat(length) });
  const join = (actor: string) => ({ type: "roster.add", encounter, actors: [actor] });

  world.do(gm, aspect(500));
  const text = refuse("tooLong", aspect(501));

  for (let count = fight().members.length; count < 499; count++)
    world.put(newCombatant(combatantRef(encounter, world.newId()), world.npc("Extra"), "Extra"));
  world.do(gm, join(world.npc("The Last")));
  const combatants = refuse("tooManyCombatants", join(world.npc("One Too Many")));

  const [first] = fight().members;
  for (let count = aspectsInPlay(world).length; count < 1999; count++)
    world.put({ ...world.get(aspects[0]), ref: itemRef(first.person.ref, world.newId()) });
  world.do(gm, aspect(1));
  const inPlay = refuse("tooManyAspects", aspect(1));

  const file = (bytes: number): string =>
    JSON.stringify(fcoActor())
      .replaceAll(/[^ -~]/g, "")
      .padEnd(bytes);
  expect(readCharacters(file(10 * 1024 ** 2))).toHaveLength(1);
  const large = file(10 * 1024 ** 2 + 1);
  const imported = cpuTime(() => expect(() => readCharacters(large)).toThrow(ImportError), 10);

  return [
    refusing("an aspect's 501st character", text),
    refusing("the 501st combatant", combatants),
    refusing("the 2,001st aspect in play", inPlay),
    refusing("a file of one byte over 10 MB", imported),
  ];
}
