import * as v from "valibot";
import { joined } from "../apps/base/words.ts";
import { templatePath } from "../apps/drawing/templates.ts";
import { gearFacts } from "../apps/parts/gear-view.ts";
import { stuntFacts } from "../apps/stunts/stunt-view.ts";
import { isItem, Snapshot } from "../data/store.ts";
import { say } from "../data/words.ts";
import type { Reference, Reply } from "../documents/api-types.ts";
import { reference } from "../documents/reference.ts";
import { seenWorld } from "../documents/seen.ts";
import { currentMode, decline } from "../documents/submit.ts";
import {
  type Aspect,
  aspectOwners,
  type Extra,
  find,
  findPerson,
  guiseOf,
  isHidden,
  parentOf,
  type Stunt,
} from "../rules/index.ts";

type Shown = Aspect | Stunt | Extra;

/** Foundry makes links and rolls of what it finds in a message's text. It finds none across two elements. */
const pieces = (text: string): string[] => text.split(/(?<=[@[:&])/);

async function contentOf(document: Item.Implementation, item: Shown, owner: string | undefined): Promise<string> {
  const kind = say(`Habits.kind.${item.type === "aspect" ? item.kind : item.type}`);
  const options = { secrets: false, custom: false, relativeTo: document };
  return foundry.applications.handlebars.renderTemplate(templatePath("integrations/shown"), {
    about: pieces(joined(kind, owner)),
    name: pieces(item.name),
    aspect: item.type === "aspect",
    facts: item.type === "stunt" ? stuntFacts(new Snapshot(document), item) : item.type === "extra" && gearFacts(item),
    description: await foundry.applications.ux.TextEditor.implementation.enrichHTML(item.description, options),
  });
}

function audience(secret: boolean): string[] {
  const mode = currentMode();
  if (mode === "self") return [game.user.id];
  return secret || mode !== "public" ? game.users.filter(({ isGM }) => isGM).map(({ id }) => id) : [];
}

/** Sends an aspect, stunt or extra to chat. What is hidden, or belongs to someone hidden, goes only to GMs. */
export async function show(wanted: Reference): Promise<Reply> {
  const ref = v.safeParse(reference, wanted);
  const document: unknown = ref.success && (await foundry.utils.fromUuid(ref.output));
  if (!ref.success || !isItem(document)) return decline("gone");
  const observed = document.testUserPermission(game.user, "OBSERVER");
  const world = observed ? seenWorld(document, ...(document.parent ? [document.parent] : [])) : seenWorld();
  if (!world.get(document.uuid)) return decline("gone");
  const item = find(world, document.uuid, "aspect", "stunt", "extra");
  if (!item) return decline("notShowable");

  const owner = parentOf(item.ref);
  const hidden = item.type === "aspect" && item.hidden;
  const inPlay = item.type === "aspect" && aspectOwners(world).includes(owner);
  if (!observed && !inPlay) return decline("gone");
  const person = findPerson(world.truth, owner);
  // The table knows an aspect in play by its words. Its notes are for those who may open it.
  const content = await contentOf(
    document,
    observed ? item : { ...item, description: "" },
    person ? guiseOf(world.truth, person).name : document.parent?.name,
  );
  const message = await ChatMessage.create({ content, whisper: audience(hidden || isHidden(world.truth, owner)) });
  return message ? { ok: true } : decline("failed");
}
