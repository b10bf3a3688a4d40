/** The pictures that the system bundles, by their names at game-icons.net. The build writes a file for each. */

/** Faces that could be anyone's. */
const ANYONE = [
  "fedora",
  "top-hat",
  "western-hat",
  "outback-hat",
  "hood",
  "cowled",
  "steampunk-goggles",
  "domino-mask",
  "robin-hood-hat",
  "pointy-hat",
  "pirate-hat",
  "jester-hat",
  "winter-hat",
  "viking-helmet",
  "carnival-mask",
  "plague-doctor-profile",
];

/** Faces that suit a name with one of these words in it. The first that fits is taken. */
const SUITED = {
  "sherlock-holmes": "inspector detective sleuth",
  "custodian-helmet": "guard watch watchman constable sentry",
  "police-officer-head": "police officer cop sheriff porter",
  "pirate-captain": "pirate corsair",
  "captain-hat-profile": "captain sailor admiral",
  "brodie-helmet": "soldier trooper sergeant",
  "visored-helm": "knight paladin",
  bandit: "bandit thug tough gang robber smuggler goon",
  spy: "spy agent lookout marksman",
  "ninja-head": "ninja assassin",
  "old-king": "king emperor",
  "queen-crown": "queen empress princess",
  "wizard-face": "wizard mage sorcerer",
  "witch-face": "witch hag",
  "monk-face": "monk priest",
  "nun-face": "nun abbess",
  "doctor-face": "doctor surgeon medic",
  cook: "cook chef",
  farmer: "farmer peasant villager",
  miner: "miner stoker",
  barbarian: "barbarian raider",
  "dwarf-face": "dwarf",
  "woman-elf-face": "elf",
  "goblin-head": "goblin imp",
  "orc-head": "orc ogre troll",
  "vampire-dracula": "vampire",
  ghost: "ghost spirit",
  "death-skull": "skeleton zombie",
  "robot-antennas": "robot drone clockwork",
  "alien-stare": "alien",
  "dragon-head": "dragon",
  "wolf-head": "wolf wolves hound dog",
  "horse-head": "horse rider outrider",
  "bear-head": "bear",
  cat: "cat",
  raven: "raven crow magpie",
  "spider-face": "spider",
  "squid-head": "kraken horror",
};

const OTHERS = [
  "cloak-dagger",
  "rogue",
  "swordwoman",
  "cleopatra",
  "female-vampire",
  "flower-hat",
  "beard",
  "mustache",
  "strong-man",
  "caesar",
  "samurai-helmet",
  "astronaut-helmet",
  "gas-mask",
  "cyborg-face",
  "three-friends",
  "minions",
  "hooded-figure",
  "brick-wall",
  "hazard-sign",
  "direction-signs",
  "galleon",
  "castle",
  "black-flag",
  "locked-chest",
  "uncertainty",
];

export const PICTURES = {
  faces: [...ANYONE, ...OTHERS, ...Object.keys(SUITED)],
  backdrops: [
    "steam-locomotive",
    "castle",
    "ringed-planet",
    "revolver",
    "modern-city",
    "village",
    "tavern-sign",
    "spooky-house",
    "factory",
    "greek-temple",
    "ancient-ruins",
    "graveyard",
    "arch-bridge",
    "lighthouse",
    "galleon",
    "island",
    "forest",
    "mountains",
    "cave-entrance",
    "desert",
    "zeppelin",
    "spaceship",
  ],
  things: [
    "quill-ink",
    "upgrade",
    "star-swirl",
    "heart-plus",
    "swap-bag",
    "plain-dagger",
    "wood-club",
    "broadsword",
    "spears",
    "pocket-bow",
    "musket",
    "pistol-gun",
    "leather-armor",
    "chest-armor",
    "rope-coil",
    "lockpicks",
    "toolbox",
    "lantern",
  ],
};

export type PictureKind = keyof typeof PICTURES;

export const picture = (kind: PictureKind, name: string): string => `systems/fourfold/assets/${kind}/${name}.svg`;

export const isBundled = (img: string): boolean => /^systems\/fourfold\/assets\/\w+\/[\w-]+\.svg$/.test(img);

const BY_WORD = new Map(
  Object.entries(SUITED).flatMap(([face, words]) => words.split(" ").map((word) => [word, face] as const)),
);

/**
 * A face for someone who has no picture. It depends on the name alone, so every client finds the same, and "Guard 2"
 * looks like "Guard". Faces that are `taken` are passed over while others are left.
 */
export function faceFor(name: string, taken: ReadonlySet<string> = new Set()): string {
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  const [suited] = words.flatMap((word) => BY_WORD.get(word) ?? BY_WORD.get(word.replace(/s$/, "")) ?? []);
  if (suited) return picture("faces", suited);
  const free = taken.size > 0 ? ANYONE.filter((face) => !taken.has(picture("faces", face))) : ANYONE;
  const faces = free.length > 0 ? free : ANYONE;
  const hash = Array.from(words.join(" ")).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 7);
  return picture("faces", faces[hash % faces.length] ?? "");
}

const THINGS: Record<string, string> = {
  aspect: "quill-ink",
  trait: "upgrade",
  stunt: "star-swirl",
  track: "heart-plus",
};

/** The picture of an item of this type that has none. */
export const thingFor = (type: string): string => picture("things", THINGS[type] ?? "swap-bag");

const KINDS_OF_THING: Record<string, string> = {
  ship: "galleon",
  place: "castle",
  container: "locked-chest",
  hazard: "hazard-sign",
  block: "brick-wall",
  distraction: "direction-signs",
};

/** The picture of a kind of thing or obstacle, for one that has none. */
export const faceOfThing = (kind: string): string => picture("faces", KINDS_OF_THING[kind] ?? "black-flag");
