import { aspect, character, gear, npc, situation, trait } from "../build.ts";

export default {
  name: "The Night Train",
  description: "<p>Two characters, their opposition and a scene, ready to play.</p>",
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
    npc("Railway Guard", 6, [aspect("Paid by the Arrest"), trait("Brawling", 8), trait("Keeping watch", 7)]),
    npc("Inspector Quill", 7, [
      aspect("Never Forgets a Face"),
      aspect("In the Baron’s Pocket", { hidden: true }),
      trait("Questioning", 9),
      trait("Fencing", 8),
    ]),
    situation("The Mail Car", {
      "The car": [aspect("Swaying Lanterns"), aspect("Stacks of Mailbags", { invokes: ["pcs"] })],
      "The line": [aspect("A Tunnel Ahead")],
    }),
  ],
};
