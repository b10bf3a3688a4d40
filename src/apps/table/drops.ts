import * as v from "valibot";
import { isActor, isItem, refOf, store } from "../../data/store.ts";
import { documentAt } from "../../data/store/lookup.ts";
import { notify, say } from "../../data/words.ts";
import { addItem } from "../../documents/add-item.ts";
import { submit } from "../../documents/submit.ts";
import { CAMPAIGN, type Ref, sceneInPlay } from "../../rules/index.ts";
import { isElement } from "../base/elements.ts";
import { dragData, droppedDocument } from "../input/drop.ts";
import { writesHidden } from "../parts/writing.ts";

const place = v.object({ to: v.string(), slot: v.string() });

/** What an index card is while it is dragged. */
export const CARD_DRAG = "FourfoldCard";
const draggedCard = v.object({ type: v.literal(CARD_DRAG), situation: v.string(), card: v.string() });

const OVER = "ff-over";

const zoneOf = ({ target }: DragEvent): HTMLElement | null =>
  isElement(target) ? target.closest<HTMLElement>("[data-drop]") : null;

const placeAt = (zone: HTMLElement) => v.parse(place, JSON.parse(zone.dataset.drop ?? ""));

/** The world's own copy of an actor, which for one in a compendium is a new one. */
async function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  return actor.pack ? Actor.implementation.create(game.actors.fromCompendium(actor, { clearFolder: true })) : actor;
}

export async function playSituation(situation: Actor.Implementation): Promise<void> {
  const actor = await inWorld(situation);
  if (actor) await submit({ type: "scene.play", situation: refOf(actor) });
}

/** An aspect in play moves. One from the sidebar or a compendium is written down anew. */
async function dropAspect(item: Item.Implementation, zone: HTMLElement | null, hidden: boolean): Promise<unknown> {
  if (!zone) return notify("info", say("Table.dropOnCard"));
  const where = placeAt(zone);
  if (item.parent && !item.pack) return submit({ type: "aspect.move", aspect: refOf(item), ...where });
  const kind = "person" in zone.dataset ? "status" : "aspect";
  return submit({ type: "aspect.add", text: item.name, kind, hidden, ...where });
}

/** A copy of an extra goes to whomever it is dropped on, or else lies in the scene. */
async function leaveLoot(item: Item.Implementation, zone: HTMLElement | null, situation: Ref): Promise<unknown> {
  const person = zone && "person" in zone.dataset && placeAt(zone).to;
  const holder = documentAt(person || situation || (sceneInPlay(store.read())?.ref ?? ""));
  return isActor(holder) ? addItem(holder, item) : notify("info", say("Thing.noScene"));
}

/** A card takes the place of the one that it is dropped on. */
async function dropCard(
  { situation, card }: v.InferOutput<typeof draggedCard>,
  zone: HTMLElement | null,
): Promise<unknown> {
  const where = zone && placeAt(zone);
  if (where?.to !== situation || where.slot === card) return undefined;
  return submit({ type: "scene.moveCard", situation, card, onto: where.slot });
}

/** Takes a drop on the Table, where `situation` is "", or on the sheet of a situation or the campaign. */
export async function takeDrop(event: DragEvent, situation: Ref): Promise<unknown> {
  const zone = zoneOf(event);
  const hidden = writesHidden();
  const data = dragData(event);
  if (v.is(draggedCard, data)) return dropCard(data, zone);
  const dropped = await droppedDocument(event);
  if (isItem(dropped) && dropped.isOfType("aspect")) return dropAspect(dropped, zone, hidden);
  if (!game.user.isGM || situation === CAMPAIGN) return undefined;
  if (isItem(dropped) && dropped.isOfType("extra")) return leaveLoot(dropped, zone, situation);
  if (dropped instanceof Scene) return submit({ type: "scene.set", situation, map: refOf(dropped) });
  if (!isActor(dropped) || refOf(dropped) === CAMPAIGN) return undefined;
  const isSituation: boolean = dropped.isOfType("situation");
  if (isSituation) return situation ? undefined : playSituation(dropped);
  const actor = await inWorld(dropped);
  return actor && submit({ type: "scene.cast", situation, actor: refOf(actor), ...(hidden && { hidden }) });
}

function markZone(event: DragEvent): void {
  if (!isElement(event.currentTarget)) return;
  const zone = event.type === "dragover" ? zoneOf(event) : null;
  for (const other of event.currentTarget.querySelectorAll(`.${OVER}`))
    if (other !== zone) other.classList.remove(OVER);
  zone?.classList.add(OVER);
  if (event.type === "dragover") event.preventDefault();
}

/** Lights up the card that a drag is over. Binding twice changes nothing. */
export function bindZones(root: HTMLElement): void {
  for (const type of ["dragover", "dragleave", "dragend", "drop"] as const) root.addEventListener(type, markZone);
}
