import { packId } from "../../scripts/pack-id.ts";
import { aspect, bonus, character, fromTemplate, gear, npc, SCALES, situation, trait } from "../build.ts";
import { MAIL_CAR, ROOF_RUN, SIGNAL_BOX, START_HERE } from "./text/notes.ts";

const [QUILL, RIDERS, BARON] = [packId("sample/quill"), packId("sample/riders"), packId("sample/baron")];
const castOf = (...ids: string[]) => ids.map((id) => ({ actor: `Actor.${id}`, hidden: false }));

export default {
  name: "The Night Train",
  img: "systems/fourfold/assets/background.svg",
  description:
    "<p>A stolen letter, a night express and a baron who wants it back: three scenes for two players, which teach the Fourfold preset as you play. Documents that the world already has are left as they are.</p>",
  journal: [
    {
      name: "Start here",
      pages: [{ name: "The Night Train", type: "text", text: { format: 1, content: START_HERE } }],
    },
  ],
  actors: [
    character(
      "Wren",
      "she/her",
      {
        might: 3,
        agility: 5,
        mental: 4,
        social: 4,
        boldly: 3,
        cautiously: 3,
        cleverly: 3,
        covertly: 4,
        forcefully: 2,
        quickly: 2,
      },
      [
        aspect("Courier Who Reads the Mail", { slot: "highConcept" }),
        aspect("Owes the Wrong People", { slot: "trouble" }),
        aspect("Raised on the Rooftops"),
        gear("Walking cane", { weapon: 0, reach: "close" }),
      ],
    ),
    character(
      "Bram",
      "he/him",
      {
        might: 5,
        agility: 3,
        mental: 4,
        social: 4,
        boldly: 4,
        cautiously: 3,
        cleverly: 2,
        covertly: 2,
        forcefully: 3,
        quickly: 3,
      },
      [
        aspect("Retired Strongman", { slot: "highConcept" }),
        aspect("Cannot Resist an Audience", { slot: "trouble" }),
        aspect("A Voice Like a Foghorn"),
        gear("Signal pistol", { weapon: 1, reach: "far", shots: 1 }),
      ],
    ),
    npc("Railway Guard", 6, [aspect("Paid by the Arrest"), trait("Brawling", 8), trait("Keeping watch", 7)], "yes"),
    {
      _id: QUILL,
      ...npc("Inspector Quill", 7, [
        aspect("Never Forgets a Face"),
        aspect("In the Baron’s Pocket", { hidden: true }),
        trait("Questioning", 9),
        trait("Fencing", 8),
      ]),
    },
    situation(
      "The Mail Car",
      "steam-locomotive",
      {
        "The car": [aspect("Swaying Lanterns"), aspect("Stacks of Mailbags", { invokes: ["pcs"] })],
        "The line": [aspect("A Tunnel Ahead")],
      },
      { notes: MAIL_CAR },
    ),
    {
      _id: RIDERS,
      ...fromTemplate(
        SCALES.fourfold,
        "mob",
        "Outriders",
        ["Riding", "Grabbing"],
        [aspect("Good Horses, Bad Wages")],
        "They want the letter, not a body. When only one is left, he reins in.",
      ),
    },
    {
      _id: BARON,
      ...fromTemplate(
        SCALES.fourfold,
        "supporting",
        "Baron Osterley",
        ["Threats", "Reading people", "Pistols", "Composure"],
        [
          aspect("Owns Every Mile of This Line"),
          aspect("Terrified of Being Laughed At", { hidden: true }),
          bonus(
            "A Word in the Right Ear",
            "",
            "advantage",
            "he offers to settle someone’s debts",
            "He knows what everyone owes.",
          ),
          gear("Pocket pistol", { weapon: 1, reach: "near", shots: 2 }),
        ],
        "He offers money, then ruin, and draws only when he has been made to look a fool.",
      ),
    },
    situation(
      "The Roof Run",
      "arch-bridge",
      {
        "The roof": [aspect("Slick with Sleet", { problem: true }), aspect("Smoke from the Engine")],
        "The line": [aspect("The Viaduct"), aspect("A Low Gantry", { hidden: true })],
      },
      { notes: ROOF_RUN, cast: castOf(QUILL, RIDERS) },
    ),
    situation(
      "The Signal Box",
      "lighthouse",
      {
        "The box": [aspect("A Row of Iron Levers"), aspect("The Telegraph Is Still Live", { hidden: true })],
        "The halt": [aspect("First Light"), aspect("Passengers at Every Window")],
      },
      { notes: SIGNAL_BOX, cast: castOf(BARON) },
    ),
  ],
};
