import { picture } from "../../src/data/pictures.ts";
import { aspect, bonus, feat, gear, grantsOf, paragraphs, type ItemSource } from "../build.ts";

const DRAWN: Record<string, string> = {
  Knife: "plain-dagger",
  Cudgel: "wood-club",
  Sabre: "broadsword",
  Boathook: "spears",
  "Throwing knives": "plain-dagger",
  "Hunting bow": "pocket-bow",
  Crossbow: "pocket-bow",
  Revolver: "pistol-gun",
  "Long rifle": "musket",
  "Padded coat": "leather-armor",
  Breastplate: "chest-armor",
  "Rope and grapnel": "rope-coil",
  Lockpicks: "lockpicks",
  "Surgeon’s bag": "toolbox",
  "Shuttered lantern": "lantern",
};

function thing(folderName: string, name: string, text: string, system: object, ...granted: ItemSource[]) {
  const grants = grantsOf(name, granted);
  return {
    ...gear(name, { ...system, grants, description: paragraphs(text) }),
    img: picture("things", DRAWN[name] ?? "swap-bag"),
    folderName,
  };
}

/** None of it names a trait, so it serves under any rules. */
export default [
  thing("Weapons", "Knife", "Small enough to be called a tool.", { weapon: 0, reach: "close" }),
  thing("Weapons", "Cudgel", "A length of ash with lead in one end.", { weapon: 1, reach: "close" }),
  thing("Weapons", "Sabre", "Wearing one is a statement, and drawing it is another.", { weapon: 2, reach: "close" }),
  thing(
    "Weapons",
    "Boathook",
    "It keeps trouble at the far end.",
    { weapon: 1, reach: "close" },
    bonus("Hook and Haul", "", "advantage", "you pull someone off their feet with the boathook", "Aim for the ankle.", {
      amount: 1,
    }),
  ),
  thing("Weapons", "Throwing knives", "Reloading means going to fetch them.", { weapon: 0, reach: "near", shots: 3 }),
  thing("Weapons", "Hunting bow", "Quiet, and useless in a corridor.", { weapon: 1, reach: "far" }),
  thing("Weapons", "Crossbow", "Slow to wind, and hard to argue with.", { weapon: 2, reach: "far", shots: 1 }),
  thing("Weapons", "Revolver", "Everyone in the street will know.", { weapon: 2, reach: "near", shots: 6 }),
  thing("Weapons", "Long rifle", "Too long to hide under any coat.", { weapon: 2, reach: "distant", shots: 1 }),
  thing("Armour", "Padded coat", "It passes for ordinary clothing, in winter.", { armour: 1 }),
  thing(
    "Armour",
    "Breastplate",
    "It turns a blade, and can be heard two rooms away.",
    { armour: 2 },
    aspect("Clanks with Every Step"),
  ),
  thing(
    "Tools",
    "Rope and grapnel",
    "Twenty metres, most of it sound.",
    {},
    bonus("Belayed", "", "overcome", "you climb with the rope fixed", "Test it first.", { amount: 1 }),
  ),
  thing(
    "Tools",
    "Lockpicks",
    "Rolled in felt, and hard to explain.",
    {},
    bonus("The Right Pick", "", "overcome", "you work on a lock with the picks", "It is usually the third one.", {
      amount: 1,
    }),
  ),
  thing(
    "Tools",
    "Surgeon’s bag",
    "Needles, spirits and a stick to bite on.",
    {},
    bonus("Properly Equipped", "", "overcome", "you treat a wound from the bag", "Clean thread makes a difference.", {
      amount: 1,
    }),
  ),
  thing(
    "Tools",
    "Shuttered lantern",
    "It shows you the way, and others where you are.",
    {},
    aspect("A Narrow Beam of Light"),
  ),
  thing(
    "Tools",
    "Smoke pot",
    "A clay jar with a short fuse.",
    {},
    feat("Light the Smoke Pot", "Add the aspect @Aspect[Choking Smoke] to the scene, with no roll.", {
      per: "session",
    }),
  ),
];
