import * as v from "valibot";
import type { Ref } from "../base/index.ts";
import { find, type Tx } from "../engine/index.ts";

/** Where a token stands, in its map's pixels and its unit of height. */
export interface Spot {
  x: number;
  y: number;
  elevation: number;
}

/** A token on a map. Commands only move it and hide it. */
export interface MapToken extends Spot {
  type: "token";
  ref: Ref;
  actor: Ref;
  name: string;
  img: string;
  hidden: boolean;
}

declare module "../engine/entities.ts" {
  interface Entities {
    token: MapToken;
  }
}

const coordinate = v.pipe(v.number(), v.finite());
const spot = v.object({ x: coordinate, y: coordinate, elevation: coordinate });

/** A move that Foundry has already made, as a command's input. */
export const dragInput = v.optional(v.object({ from: spot, to: spot }));

/** Makes a drag part of the running command, so that an undo puts the token back. */
export function adoptDrag(tx: Tx, ref: Ref, drag: { from: Spot; to: Spot } | undefined): void {
  const token = find(tx, ref, "token");
  if (token && drag)
    tx.adopted.push({
      ref,
      before: { ...token, ...drag.from },
      after: { ...token, ...drag.to },
      fields: Object.keys(drag.to),
    });
}
