import * as v from "valibot";
import { command, is } from "../engine/command.ts";
import { refuse } from "../engine/refusal.ts";
import { controls, need } from "../engine/world.ts";
import { controlsItem, needPerson } from "../people/person.ts";
import { boxesOf } from "./track.ts";

export const harmCommands = {
  "track.mark": command({
    input: { track: is.ref, boxes: is.list(is.whole(0), 100), marked: v.boolean() },
    who: (tx, { track }) => controlsItem(tx, track),
    decide(tx, { track: ref, boxes, marked }) {
      const track = tx.edit(need(tx, ref, "track"));
      if (boxes.some((box) => box >= boxesOf(tx, track).length)) refuse("changed");
      track.marked = [...track.marked.filter((box) => !boxes.includes(box)), ...(marked ? new Set(boxes) : [])];
    },
  }),

  "harm.takenOut": command({
    input: { actor: is.ref, takenOut: v.boolean() },
    who: (tx, { actor }) => controls(tx, tx.user, actor),
    decide(tx, { actor, takenOut }) {
      tx.edit(needPerson(tx, actor)).takenOut = takenOut;
    },
  }),
};
