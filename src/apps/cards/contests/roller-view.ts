import { say } from "../../../data/words.ts";
import {
  type Command,
  controls,
  findContainer,
  isGraded,
  type Person,
  type RollCard,
  type Side,
  totalOf,
  type TraitChoice,
} from "../../../rules/index.ts";
import { figure } from "../../base/words.ts";
import { readLocal } from "../../state/local.ts";
import type { Viewer } from "../../state/viewer.ts";
import { partsView } from "../rolls/entries-view.ts";
import { rowView } from "../rolls/row-view.ts";
import { sideName } from "../rolls/side-view.ts";
import { shortTraitsView } from "../rolls/traits-view.ts";

export interface RollerOptions {
  key: string;
  people: Person[];
  command: (roll: { actor: string; traits: string[] }, advantage: boolean) => Command;
  suggested?: (choice: TraitChoice) => boolean;
}

const actionAt = (key: string): string => readLocal(`${key} action`) || "overcome";

/** The command for one of those who could roll, with the action that the viewer has picked. */
export function rollWith({ key, people, command }: RollerOptions, { ref: actor }: Person) {
  if (!people.some(({ ref }) => ref === actor)) return undefined;
  return (traits: string[]): Command => command({ actor, traits }, actionAt(key) === "advantage");
}

/** One click to roll, for one of those whom the viewer plays. The GM rolls for a player's character only by asking to. */
export function rollerView(viewer: Viewer, { key, people, command, suggested }: RollerOptions) {
  const { world, user } = viewer;
  const party = new Set(world.party());
  const own = people.filter(
    ({ ref, takenOut }) => !takenOut && !findContainer(world, ref) && controls(world, user, ref),
  );
  if (own.length === 0) return undefined;
  const usual = user.gm
    ? own.find(({ ref }) => !party.has(ref))
    : (own.find(({ ref }) => ref === user.character) ?? own[0]);
  const person = own.find(({ ref }) => ref === readLocal(`${key} who`)) ?? usual;
  const action = actionAt(key);
  return {
    key,
    who:
      (own.length > 1 || !person) &&
      own.map(({ ref, name }) => ({ name, switch: viewer.option(`${key} who`, ref, person?.ref ?? "") })),
    actions:
      person &&
      isGraded(world.rules) &&
      ["overcome", "advantage"].map((each) => ({
        name: say(`Contest.${each}`),
        switch: viewer.option(`${key} action`, each, action),
      })),
    advantage: action === "advantage",
    traits:
      person &&
      shortTraitsView(viewer, person, key, {
        ...(suggested && { suggested }),
        command: (traits) => command({ actor: person.ref, traits }, action === "advantage"),
      }),
  };
}

/** A roll's row. Someone hidden still makes their side's roll, but under no name. */
export function rolledView(viewer: Viewer, card: RollCard, side: Side) {
  const name = sideName(side);
  return {
    ...rowView(viewer, card, side, figure(totalOf(card, side, "overcome"))),
    ...partsView(viewer, card, side, "overcome"),
    name,
    hidden: side.hidden && name === side.name,
  };
}

/** A button for each of these people whom the viewer could help with. */
export function helpersView(viewer: Viewer, people: Person[], command: (actor: string) => Command) {
  const party = new Set(viewer.world.party());
  return people
    .filter(({ ref }) => !viewer.user.gm || !party.has(ref))
    .flatMap(({ ref, name }) => {
      const control = viewer.able(command(ref));
      return control ? [{ name, control }] : [];
    });
}
