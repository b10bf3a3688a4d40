import * as v from "valibot";
import { command, gm, is } from "../engine/command.ts";
import { refuse } from "../engine/refusal.ts";
import { need } from "../engine/world.ts";
import { endScene } from "./ending.ts";
import { ensureScene, putInPlay } from "./framing.ts";
import { sceneInPlay } from "./situation.ts";

export const sceneCommands = {
  "scene.begin": command({
    input: { name: is.text },
    who: gm,
    decide(tx, { name }) {
      const current = sceneInPlay(tx);
      if (current) refuse("sceneInPlay", { name: current.name });
      ensureScene(tx, name);
    },
  }),

  "scene.play": command({
    input: { situation: is.ref },
    who: gm,
    decide: (tx, { situation }) => putInPlay(tx, need(tx, situation, "situation")),
  }),

  "scene.explicit": command({
    input: { situation: is.ref, explicit: v.boolean() },
    who: gm,
    decide(tx, { situation, explicit }) {
      tx.edit(need(tx, situation, "situation")).explicit = explicit;
    },
  }),

  "scene.addCard": command({
    input: { situation: is.ref, name: is.text },
    who: gm,
    decide(tx, { situation, name }) {
      tx.edit(need(tx, situation, "situation")).cards.push({ id: tx.newId(), name, zone: false, region: "" });
    },
  }),

  "scene.end": command({
    input: { situation: is.ref },
    who: gm,
    decide(tx, { situation }) {
      const scene = sceneInPlay(tx);
      endScene(tx, scene?.ref === situation ? scene : refuse("changed"));
    },
  }),
};
