import { childrenOf, itemRef } from "../rules/index.ts";
import { blankItem, blankPerson } from "../rules/people/testing.ts";
import { createAspect } from "../rules/scenes/index.ts";
import { say, TestWorld } from "../rules/testing.ts";
import { fitCharacter, readCharacters } from "./index.ts";

/** Invented characters, in the shapes that the other tools export. */

const byName = (entries) => Object.fromEntries(entries.map((each) => [btoa(each.name).replaceAll("=", ""), each]));
const slot = (name, shifts, text = "", more = {}) => ({
  name,
  enabled: true,
  boxes: 0,
  harm_can_absorb: shifts,
  recovery_type: "Lasting",
  aspect: { name: text, when_marked: true, as_name: false },
  ...more,
});
const stress = (name, skill, box_values) => ({
  name,
  enabled: true,
  aspect: "No",
  boxes: 2,
  box_values,
  label: "escalating",
  harm_can_absorb: 0,
  recovery_type: "Fleeting",
  linked_skills: [{ linked_skill: skill, rank: 1, boxes: 1, enables: false }],
});

export function fcoActor() {
  const hook = { name: "Long Reach", linked_skill: "Fight", bonus: 1, attack: true, defend: true, refresh_cost: 0 };
  return {
    name: "Odile Marsh",
    type: "fate-core-official",
    img: "worlds/old/odile.webp",
    system: {
      details: {
        fatePoints: { current: 2, refresh: 3, boosts: 0 },
        pronouns: { value: "she/her" },
        description: {
          value: '<p>Tall &amp; weathered.</p><section class="secret" id="a"><p>Cannot swim.</p></section>',
        },
        biography: { value: "<p>Owes @UUID[Actor.abc]{the harbourmaster}.</p>" },
        notes: { value: "<p>Works for the wreckers.</p>", GM: true },
      },
      aspects: byName([
        { name: "High Concept", value: "Last Keeper of the Café Light", description: "", notes: "" },
        { name: "Trouble", value: "Debts <Everywhere>", description: "", notes: "" },
        { name: "Other 1", value: "", description: "<p>Write one.</p>", notes: "" },
      ]),
      skills: byName([
        { name: "Fight", rank: 4 },
        { name: "Physique", rank: 3 },
        { name: "Will", rank: 1 },
        { name: "Notice", rank: 0 },
        { name: "Sailing", rank: 2 },
      ]),
      stunts: byName([
        { name: "Storm Legs", description: "<p>On deck.</p>", linked_skill: "Sailing", bonus: 2, overcome: true },
        {
          name: "Flare",
          description: "<p>Twice per scene.</p>",
          linked_skill: "None",
          boxes: 2,
          box_values: [true, false],
        },
        { ...hook, extra_id: "hook", original_name: hook.name },
      ]),
      tracks: byName([
        stress("Physical Stress", "Physique", [false, true, false, false]),
        stress("Mental Stress", "Will", [true, false, false]),
        slot("Mild Consequence", 2, "Rope Burn"),
        slot("Mild Consequence 2", 2, "", {
          enabled: false,
          linked_skills: [{ linked_skill: "Physique", rank: 5, boxes: 0, enables: true }],
        }),
        slot("Moderate Consequence", 4),
        slot("Severe Consequence", 6),
      ]),
    },
    items: [
      {
        _id: "hook",
        name: "Boat Hook",
        type: "Extra",
        system: { description: { value: "<p>Ash and iron.</p>" }, refresh: 1, active: true, stunts: byName([hook]) },
      },
      {
        _id: "lens",
        name: "Cracked Lens",
        type: "Extra",
        system: { active: false, skills: byName([{ name: "Scrying", rank: 3 }]) },
      },
    ],
  };
}

export function fatexActor() {
  const rules = (...skillReferences) => ({ fatex: { skillReferences } });
  const items = [
    [
      "aspect",
      "Empty Aspect",
      { label: "High Concept", value: '\n <span style="color:red">Salt &amp; Caf&eacute;</span><br>' },
    ],
    ["aspect", "Empty Aspect", { label: "", value: "" }],
    ["skill", "Will", { rank: 3 }],
    ["skill", "Stealth", { rank: "-1" }],
    ["stunt", "Cold Read", { description: "One line\nand another" }],
    [
      "stress",
      "Mental",
      { size: "2", value: 5, labelType: 0 },
      rules(
        { type: 1, skill: "Will", condition: 1, operator: 4, argument: 1 },
        { type: 1, skill: "Will", condition: 3, argument: 1 },
      ),
    ],
    ["consequence", "Mild consequence", { label: "Mild", icon: "2", value: "" }],
    ["consequence", "Second mild", { label: "Mild", icon: "2", value: "" }, rules({ skill: "Will", condition: 5 })],
    ["consequence", "Moderate consequence", { label: "Moderate", icon: "4", value: "Shaken&nbsp;Faith", type: 0 }],
  ];
  return {
    name: "Brother Tamsin",
    type: "character",
    img: "icons/svg/mystery-man.svg",
    system: { fatepoints: { current: "1", refresh: "2" }, biography: { value: "<p>Left the abbey.</p>" } },
    items: items.map(([type, name, system, flags = {}], sort) => ({ type, name, system, flags, sort })).toReversed(),
  };
}

export const block = (type, label, value, meta = {}) => ({ type, label, value, meta });

const fariSections = () => [
  { label: "ASPECTS", blocks: [block("Text", "HIGH CONCEPT", "Kite&NBSP;Smuggler"), block("Text", "TROUBLE", "")] },
  {
    label: "STUNTS &AMP; EXTRAS",
    blocks: [block("Text", "Stunt #1", "<b>Tailwind:</b> I leave first."), block("Text", "Stunt #2", "")],
  },
  { label: "Fate Points", blocks: [block("PointCounter", "Fate Points", "4", { isMainPointCounter: true, max: "2" })] },
  {
    label: "Stress",
    blocks: [block("SlotTracker", "Stress", [{ label: "1" }, { label: "2" }, { label: "3", checked: true }])],
  },
  {
    label: "Consequences",
    blocks: [block("Text", "Mild", "", { checked: true }), block("Text", "4: Moderate", "", { checked: false })],
  },
  {
    label: "Approaches",
    blocks: [
      block("Skill", "QUICK", "+3", { commands: ["4dF"] }),
      block("Skill", "Careful", ""),
      block("Skill", "Flashy", "2"),
    ],
  },
  { label: "Other", blocks: [block("Text", "Notes", "Hates ladders."), block("Numeric", "Coins", "12")] },
];

export function fariSheet(version = 6, sections: object[] = fariSections()) {
  const layouts = {
    3: { sections },
    4: { sections: { left: sections.slice(0, 3), right: sections.slice(3) } },
    6: { rows: [{ columns: [{ sections }] }] },
  };
  return { fariType: "character", version, name: "Pim", pages: [{ label: "Character", ...layouts[version] }] };
}

export const read = (data) => readCharacters(JSON.stringify(data))[0];

/** Imports a file's first character into a world in memory, where the rules can be asked about them. */
export function imported(data, preset = "core", type = "character", changes = {}) {
  const world = new TestWorld(preset, changes);
  const fitted = fitCharacter(read(data), { rules: world.rules, type, portrait: false, say, newId: world.newId });
  const { person } = blankPerson(world.rules, type, say);
  const ref = world.put({ ...person, ...fitted.system, name: fitted.name, ref: `Actor.${world.newId()}` });
  const blankAspect = createAspect({ newId: world.newId, children: () => [], create: (made) => made }, ref, {});
  fitted.items.forEach(({ id, name, system, ...item }, sort) => {
    const blank = item.type === "aspect" ? blankAspect : blankItem(item.type);
    world.put({ ...blank, ...system, name, sort, ref: itemRef(ref, id) });
  });
  const all = (kind) => childrenOf(world, ref, kind);
  const named = (name) => world.children(ref).find((item) => item.name === name);
  return { world, ref, person: world.get(ref), fitted, all, named };
}
