import type { Ref } from "../base/index.ts";
import { find, type Tx, type World } from "../engine/index.ts";
import {
  fighterOf,
  findPerson,
  type Holder,
  type OutcomeNote,
  outcomeNote,
  type Person,
  STUNT_PLACES,
  type StuntRow,
} from "../model/index.ts";
import { asTyped } from "../options/index.ts";
import type { StuntEffect, StuntScene } from "../people/stunts/effect.ts";
import { addAspect, type NewAspect } from "../scenes/index.ts";
import { needZones, zoneOf } from "../turns/space/zones.ts";
import { invokesFor } from "./result.ts";

// The effects that make aspects, boosts and free invokes.

type Act = NonNullable<StuntEffect["act"]>;

/** An invoke outlasts the encounter that hides its holder, and would then name them. */
const holderIn = ({ owner, secret }: StuntScene): Holder => (secret && owner.type === "npc" ? "npcs" : owner.ref);

/** Whom a row lands on, if it is aimed at a person who is there. */
export const personFor = (world: World, { on }: StuntRow, { owner, other }: StuntScene): Person | undefined =>
  on === "self" ? owner : on === "target" ? findPerson(world, other) : undefined;

function make(tx: Tx, kind: string, scene: StuntScene, on: Ref, text: string, fields: NewAspect): OutcomeNote {
  const { ref, name, invokes, hidden } = addAspect(tx, on, {
    ...fields,
    ...(text && { name: asTyped(tx.rules, text, "aspect") }),
    hidden: scene.secret,
  });
  return outcomeNote(kind, {
    who: kind === "boost" ? on : scene.owner.ref,
    aspect: ref,
    text: name,
    count: invokes.length,
    unnamed: !text,
    hidden,
  });
}

const boost: Act = (tx, row, scene) => {
  const to = personFor(tx, row, scene)?.ref;
  const name = tx.say("Aspect.unnamedBoost");
  return to ? [make(tx, "boost", scene, to, row.text, { name, kind: "boost", invokes: [to] })] : undefined;
};

/** With nobody or no zone to put it on, an aspect goes on the scene. */
function aspect(tx: Tx, row: StuntRow, scene: StuntScene, invokes: number): OutcomeNote {
  const on = personFor(tx, row, scene)?.ref ?? "";
  const member = row.on === "zone" ? fighterOf(tx, scene.owner.ref)?.member : undefined;
  if (member) {
    needZones(tx);
    tx.relyOn(member.combatant.ref, "zone", "strayed");
  }
  return make(tx, invokes > 0 ? "advantage" : "made", scene, on, row.text, {
    name: tx.say("Aspect.unnamedAdvantage"),
    kind: on ? "status" : "aspect",
    slot: (member && zoneOf(tx, member)?.id) ?? "",
    invokes: invokesFor(holderIn(scene), invokes),
    opposition: row.opposition,
  });
}

/** What an advantage that worked has made or worked on. */
const WORKED_ON = new Set(["advantage", "invokes", "reworded"]);

const invoke: Act = (tx, { amount: count }, scene) => {
  const worked = find(tx, scene.notes.find(({ kind }) => WORKED_ON.has(kind))?.aspect ?? "", "aspect");
  if (!worked) return undefined;
  const { ref, name: text, hidden, invokes } = tx.edit(worked);
  invokes.push(...invokesFor(holderIn(scene), count));
  return [outcomeNote("invokes", { who: scene.owner.ref, aspect: ref, text, count, hidden })];
};

const MOST_MADE = 10;
const makes = {
  places: STUNT_PLACES,
  opposes: true,
  range: { min: 0, max: 9 },
  initial: { amount: 1, on: "scene" },
} as const;

export const GRANT_EFFECTS = {
  boost: { triggers: ["use", "result", "roll", "hit"], blanks: ["on", "text"], places: ["self", "target"], act: boost },
  aspect: {
    ...makes,
    triggers: ["result", "roll", "hit", "use"],
    blanks: ["text", "on", "amount"],
    act: (tx, row, scene) => [aspect(tx, row, scene, row.amount)],
  },
  aspects: {
    ...makes,
    triggers: ["result", "roll"],
    blanks: ["on", "amount"],
    act(tx, row, scene) {
      const length = Math.min(MOST_MADE, scene.shifts);
      if (length < 1) return undefined;
      return Array.from({ length }, (_, index) =>
        aspect(tx, { ...row, text: "" }, scene, index === 0 ? row.amount : 0),
      );
    },
  },
  invoke: {
    triggers: ["result", "roll"],
    blanks: ["amount"],
    range: { max: 9 },
    initial: { amount: 1, actions: ["advantage"] },
    act: invoke,
  },
} satisfies Record<string, StuntEffect>;
