import type { WriteOperation } from "../../foundry-14.ts";
import { SCHEMA_VERSION } from "../fields.ts";
import { resaveRules } from "../settings.ts";
import { revision, sendBatch } from "../store/batch.ts";
import { isActor, isCombat, isJournal } from "../store/guards.ts";
import type { Job, Site } from "./runner.ts";
import { ownItems, tokenChanges } from "./tokens.ts";
import { versionOf } from "./upgrade.ts";

type Document = foundry.abstract.Document.Any;

/** How many top-level documents are saved in one batch. */
const BATCH = 50;

/** No hooks, because ours refuse every other write until the world is up to date. */
function update(document: Document, changes: object): WriteOperation {
  const { documentName, parent, pack, id } = document;
  return { ...revision(documentName, [{ _id: id, ...changes }], parent), pack, noHook: true, turnEvents: false };
}

/** The version of a document's `system`, or undefined if that is not one of our models. */
export function storedVersion(document: Document): number | undefined {
  const system: unknown = "system" in document && document.system;
  return system instanceof foundry.abstract.TypeDataModel && "toRules" in system
    ? versionOf(system._source)
    : undefined;
}

export function childrenOf(document: Document): Document[] {
  if (isActor(document)) return document.items.contents;
  if (isJournal(document)) return document.pages.contents;
  return isCombat(document) ? document.combatants.contents : [];
}

export const tokensOf = (document: Document): TokenDocument.Implementation[] =>
  document instanceof CONFIG.Scene.documentClass ? document.tokens.contents : [];

/** A model converts its data as it loads, so saving is all that is left. One whose conversion failed is never saved. */
function resave(document: Document): WriteOperation[] {
  if (storedVersion(document) !== SCHEMA_VERSION) return [];
  return [
    update(document, { system: _replace(structuredClone(foundry.utils.getProperty(document, "system._source"))) }),
  ];
}

export function operationsFor(document: Document, from: number): WriteOperation[] {
  const tokens = tokensOf(document).flatMap((token) => {
    const changes = tokenChanges(token, from);
    return [...(changes ? [update(token, changes)] : []), ...ownItems(token).flatMap(resave)];
  });
  return [...[document, ...childrenOf(document)].flatMap(resave), ...tokens];
}

function jobsFor(documents: Document[], from: number): Job[] {
  return Array.from({ length: Math.ceil(documents.length / BATCH) }, (_, index) => async () => {
    const operations = documents.slice(index * BATCH, (index + 1) * BATCH).flatMap((each) => operationsFor(each, from));
    if ((await sendBatch(operations)) !== "whole")
      throw new Error("Foundry did not confirm a batch of migrated documents.");
  });
}

export function worldJobs(from: number): Job[] {
  const collections: { contents: Document[] }[] = [
    game.actors,
    game.items,
    game.scenes,
    game.combats,
    game.messages,
    game.journal,
  ];
  return [resaveRules, ...collections.flatMap(({ contents }) => jobsFor(contents, from))];
}

/** Other packages' compendia are not ours to write, and an Adventure's documents are converted as they are imported. */
export const worldPacks: Site["packs"] = () =>
  game.packs
    .filter(({ metadata }) => metadata.packageType === "world" && ["Actor", "Item"].includes(metadata.type))
    .map((pack) => ({
      id: pack.collection,
      locked: pack.locked,
      async job(from) {
        for (const job of jobsFor(await pack.getDocuments(), from)) await job();
      },
    }));
