import { packId } from "../../scripts/pack-id.ts";
import type { Grant } from "../../src/rules/index.ts";
import { aspect, character, GENRES, paragraphs, SCALES, type ItemSource } from "../build.ts";
import GEAR from "../gear/gear.ts";
import ANY_RULES from "../stunts/any-rules.ts";
import STUNTS from "../stunts/fourfold.ts";
import GENRES_OWN from "../stunts/genres.ts";
import PACKAGES from "../stunts/packages.ts";

const ITEMS = [...STUNTS, ...ANY_RULES, ...GENRES_OWN, ...PACKAGES, ...GEAR];
const HOMES = { fourfold: SCALES.fourfold, ...GENRES };

/** An item of the packs as it is on a sheet, followed by all that it grants. */
function packed(wanted: string): (ItemSource & { _id?: string })[] {
  const item = ITEMS.find(({ name }) => name === wanted);
  if (!item) throw new Error(`No pack has "${wanted}".`);
  const grants: Grant[] = Array.isArray(item.system.grants) ? item.system.grants : [];
  if (grants.length === 0) return [{ type: item.type, name: item.name, system: item.system }];
  const grantedBy = packId(`characters/${wanted}`);
  return [
    { _id: grantedBy, type: item.type, name: item.name, system: { ...item.system, grants: [] } },
    ...grants.map(({ id: _id, type, name, data }) => ({ _id, type, name, system: { ...JSON.parse(data), grantedBy } })),
  ];
}

/** The aspects are the high concept, the trouble and the rest. The first-run window offers them under their preset. */
function ready(
  preset: keyof typeof HOMES,
  name: string,
  pronouns: string,
  ratings: Record<string, number>,
  aspects: string[],
  items: string[],
  story: string,
  system: object = {},
) {
  const { rules, says } = HOMES[preset];
  const written = aspects.map((text, index) => aspect(text, { slot: rules.aspects[index]?.key ?? "" }));
  const notes = paragraphs(story, `<em>${says}</em>`);
  const made = character(name, pronouns, ratings, [...written, ...items.flatMap(packed)], notes, rules);
  return { ...made, system: { ...made.system, ...system }, flags: { fourfold: { preset } } };
}

const mode = (key: string, rating: number) => ({ key, rating, name: "", traits: [], toSecond: 0 });

export default [
  ready(
    "fourfold",
    "Odile Marsh",
    "she/her",
    {
      might: 5,
      agility: 4,
      mental: 4,
      social: 3,
      boldly: 3,
      cautiously: 3,
      cleverly: 2,
      covertly: 2,
      forcefully: 4,
      quickly: 3,
    },
    ["Ferrywoman of the Drowned Quarter", "Cannot Leave Anyone on the Bank", "Knows What the River Hides"],
    ["Stand Behind Me", "Door? What Door?", "Old Leather", "Cudgel"],
    "Odile rowed two hundred people out of the flood, and thinks mostly about the others. Play her to stand in the way of things.",
  ),
  ready(
    "fourfold",
    "Tobias Finch",
    "he/him",
    {
      might: 3,
      agility: 4,
      mental: 5,
      social: 4,
      boldly: 2,
      cautiously: 4,
      cleverly: 3,
      covertly: 3,
      forcefully: 2,
      quickly: 3,
    },
    ["Struck-Off Surgeon", "Has to Be Right", "Half the Underworld Owes Me Stitches"],
    ["Steady Hands", "The Room Remembers", "Packed for This", "Knife"],
    "Tobias wrote the true cause on a magistrate’s death certificate, and would do it again. Play him to find things out and patch people up.",
  ),
  ready(
    "fourfold",
    "Juniper Okoro",
    "they/them",
    {
      might: 4,
      agility: 5,
      mental: 4,
      social: 3,
      boldly: 2,
      cautiously: 3,
      cleverly: 3,
      covertly: 4,
      forcefully: 2,
      quickly: 3,
    },
    ["Steeplejack with a Sideline", "Just One More Window", "My Sisters Think I Mend Clocks"],
    ["Gutter and Gable", "From the Blind Side", "The Back Way", "Throwing knives"],
    "Juniper has repaired every spire in the city, and looked in at every attic. Play them to get where nobody should be.",
  ),
  ready(
    "fourfold",
    "Countess Perpetua",
    "she/her",
    {
      might: 3,
      agility: 4,
      mental: 4,
      social: 5,
      boldly: 4,
      cautiously: 2,
      cleverly: 3,
      covertly: 3,
      forcefully: 2,
      quickly: 3,
    },
    ["Not Actually a Countess", "Engaged to Three People", "Born in the Scullery"],
    ["As If You Owned It", "Below Stairs", "The Cutting Remark", "Sabre"],
    "Perpetua borrowed a title for one evening, nine years ago. Play her to talk first and keep talking.",
  ),

  ready(
    "urbanFantasy",
    "Nell Ashgrove",
    "she/her",
    { careful: 2, clever: 3, flashy: 0, forceful: 2, quick: 1, sneaky: 1 },
    ["Witch of the All-Night Launderette", "Never Could Refuse a Neighbour", "Gran’s Debts Came with the Shop"],
    ["Hedge Witch", "Put It on My Tab", "Read the Small Print", "Salt in Every Pocket"],
    "Nell gets out wine, blood and minor curses, by Thursday. Play her to prepare well and then spend it all.",
  ),
  ready(
    "pulp",
    "Dr Ines Calloway",
    "she/her",
    {},
    ["Test Pilot of Her Own Inventions", "It Worked in the Model", "Banned from Three Airfields"],
    ["Built It on the Way Here", "It’s Only Physics", "Any Landing"],
    "Ines holds eleven patents and the altitude record, which she set by accident. Play her to try the thing and see.",
    {
      groups: [mode("learning", 3), mode("daring", 2), mode("charm", 1)],
      levels: [
        { trait: "crafts", level: 2 },
        { trait: "drive", level: 2 },
        { trait: "lore", level: 1 },
      ],
    },
  ),
  ready(
    "horror",
    "Amos Reed",
    "he/him",
    {
      lore: 4,
      notice: 3,
      will: 3,
      athletics: 2,
      empathy: 2,
      investigate: 2,
      crafts: 1,
      fight: 1,
      physique: 1,
      stealth: 1,
      rapport: 0,
      shoot: 0,
    },
    ["Last Keeper of the Skerry Light", "I Read the Other Logbook", "Nobody Else Drowns on My Watch"],
    ["It Whispers the Answer", "Count to Ten", "I’ve Got You", "Shuttered lantern"],
    "Amos came ashore alone from a lighthouse that was manned by three. Play him to know too much, and to pay for knowing more.",
  ),
];
