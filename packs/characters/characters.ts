import { aspect, character, paragraphs, SCALES } from "../build.ts";
import GEAR from "../gear/gear.ts";
import ANY_RULES from "../stunts/any-rules.ts";
import STUNTS from "../stunts/fourfold.ts";

const ITEMS = [...STUNTS, ...ANY_RULES, ...GEAR];

function packed(wanted: string) {
  const item = ITEMS.find(({ name }) => name === wanted);
  if (!item) throw new Error(`No pack has "${wanted}".`);
  return { type: item.type, name: item.name, system: item.system };
}

/** The aspects are the high concept, the trouble and the rest. */
function ready(
  name: string,
  pronouns: string,
  ratings: Record<string, number>,
  aspects: string[],
  items: string[],
  story: string,
) {
  const written = aspects.map((text, index) => aspect(text, { slot: SCALES.fourfold.rules.aspects[index]?.key ?? "" }));
  const notes = paragraphs(story, `<em>${SCALES.fourfold.says}</em>`);
  return character(name, pronouns, ratings, [...written, ...items.map(packed)], notes);
}

export default [
  ready(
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
];
