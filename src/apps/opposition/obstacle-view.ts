import { say } from "../../data/words.ts";
import {
  castOf,
  controls,
  coverRating,
  DISTRACTION_ENDS,
  findContainer,
  isGraded,
  type Npc,
  type Obstacle,
  obstacleOf,
  type Person,
  standingBlocks,
  weaponOfObstacle,
  type World,
} from "../../rules/index.ts";
import { figure, joined, signed, someNames } from "../base/words.ts";
import { optionView } from "../parts/options-view.ts";
import type { Viewer } from "../state/viewer.ts";

/** A rating as this table writes it. */
export const ratingText = ({ rules }: World, rating: number): string =>
  rules.npcOffset === 0 ? signed(rating) : figure(rating);

/** An obstacle in a few words, such as "Hazard +4 · Weapon:2". Anyone else has none. */
export function obstacleFacts(world: World, person: Person): string {
  if (person.type !== "npc" || !person.obstacle) return "";
  const { kind, opposes } = person.obstacle;
  const name = say(`Obstacle.kind.${kind}`);
  const weapon = weaponOfObstacle(world, person.ref)?.weapon;
  return joined(
    opposes ? `${name} ${ratingText(world, person.rating)}` : name,
    !!weapon && say("Obstacle.weapon", { count: weapon }),
  );
}

const MOST_SHELTERED = 12;

/** Who of the viewer's people could take cover behind a block, and who has. */
function coverView(viewer: Viewer, block: Npc, { covers, solid }: Obstacle) {
  const { world, user } = viewer;
  if (!isGraded(world.rules) || !standingBlocks(world).some(({ ref }) => ref === block.ref)) return undefined;
  const people = castOf(world).filter((person) => !obstacleOf(person) && !findContainer(world, person.ref));
  const own = people.filter(({ ref, takenOut }) => !takenOut && controls(world, user, ref));
  return {
    label: solid ? say("Obstacle.solidCover") : say("Obstacle.armourCover", { count: coverRating(world, block) }),
    others: someNames(
      people.flatMap((person) => (covers.includes(person.ref) && !own.includes(person) ? person.name : [])),
    ),
    choices: own.slice(0, MOST_SHELTERED).map(({ ref: actor, name }) => ({
      name,
      on: covers.includes(actor),
      control: viewer.plain({ type: "obstacle.cover", block: block.ref, actor, on: !covers.includes(actor) }),
    })),
  };
}

function settingsView(viewer: Viewer, npc: Npc, obstacle: Obstacle) {
  const set = { type: "obstacle.set", actor: npc.ref } as const;
  const distracts = obstacle.kind === "distraction";
  const flag = (name: "solid" | "opposes") =>
    optionView(viewer, say(`Obstacle.${name}`), obstacle[name], { ...set, [name]: !obstacle[name] });
  return {
    control: viewer.plain(set),
    lines: [
      { into: "name", written: npc.name, hint: say("Table.nameOf", { name: npc.name }) },
      ...(distracts ? (["choice", ...DISTRACTION_ENDS] as const) : []).map((into) => ({
        into,
        written: obstacle[into],
        hint: say(`Obstacle.line.${into}`),
      })),
    ],
    numbers: [
      ...(obstacle.opposes ? [{ into: "rating", label: say("Check.rating"), value: npc.rating }] : []),
      ...(distracts
        ? []
        : [{ into: "weapon", label: say("Foe.weapon"), value: weaponOfObstacle(viewer.world, npc.ref)?.weapon ?? 0 }]),
    ],
    flags: distracts ? [flag("opposes")] : obstacle.kind === "block" ? [flag("solid")] : [],
  };
}

export function obstacleView(viewer: Viewer, npc: Npc, obstacle: Obstacle, scope: string) {
  const toggle = viewer.user.gm && viewer.toggle(`${scope} obstacle ${npc.ref}`);
  const settles = viewer.user.gm && obstacle.kind === "distraction" && !npc.takenOut;
  return {
    facts: obstacleFacts(viewer.world, npc),
    choice: obstacle.choice,
    cover: obstacle.kind === "block" && coverView(viewer, npc, obstacle),
    ends: (settles ? DISTRACTION_ENDS : []).map((how) => ({
      label: say(`Obstacle.end.${how}`),
      tip: obstacle[how],
      control: viewer.plain({ type: "obstacle.settle", actor: npc.ref, how }),
    })),
    toggle,
    label: say("Obstacle.settings"),
    settings: toggle && toggle.on && settingsView(viewer, npc, obstacle),
  };
}
