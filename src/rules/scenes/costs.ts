import { CAMPAIGN, parentOf, type Ref } from "../base/index.ts";
import type { Tx, World } from "../engine/index.ts";
import { type Aspect, aspectsOn, sceneInPlay, type Situation, type Tilt } from "../model/index.ts";
import { economyOf, movePoints } from "../points/index.ts";

/** What an aspect in an explicit scene does to the GM's points. */
export const TILT_POINTS: Record<Tilt, number> = { neutral: 0, detrimental: -1, beneficial: 1 };

const written = (world: World, scene: Ref): Aspect[] => aspectsOn(world, scene).filter(({ kind }) => kind === "aspect");

export const hasFramingCosts = (world: World, scene: Situation): boolean => economyOf(world).framing && scene.explicit;

function settle(tx: Tx, { ref: source, name, hidden }: Aspect, delta: number): void {
  movePoints(tx, CAMPAIGN, delta, { cause: "framing", detail: name, source, secret: hidden });
}

function charge(tx: Tx, aspect: Aspect): void {
  tx.edit(aspect).priced = true;
  settle(tx, aspect, TILT_POINTS[aspect.tilt]);
}

/** Charges the GM for an aspect that has just been added, if it is on the scene in play and is not its first. */
export function chargeAspect(tx: Tx, aspect: Aspect): void {
  const scene = sceneInPlay(tx);
  if (scene?.ref !== parentOf(aspect.ref) || aspect.kind !== "aspect" || !hasFramingCosts(tx, scene)) return;
  if (scene.hadAspect || written(tx, scene.ref).length > 1) charge(tx, aspect);
}

/** Charges for a prepared scene. The GM could write it in any order, so the free aspect is the dearest. */
export function chargeScene(tx: Tx, scene: Situation): void {
  const aspects = written(tx, scene.ref).toSorted((a, b) => TILT_POINTS[b.tilt] - TILT_POINTS[a.tilt]);
  for (const aspect of aspects) tx.edit(aspect).priced = false;
  if (hasFramingCosts(tx, scene)) for (const aspect of aspects.slice(0, -1)) charge(tx, aspect);
}

export function retilt(tx: Tx, aspect: Aspect, tilt: Tilt): void {
  const difference = TILT_POINTS[tilt] - TILT_POINTS[aspect.tilt];
  const inPlay = sceneInPlay(tx)?.ref === parentOf(aspect.ref);
  if (aspect.priced && inPlay && economyOf(tx).framing) settle(tx, aspect, difference);
  tx.edit(aspect).tilt = tilt;
}
