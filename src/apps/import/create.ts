import { faceFor } from "../../data/pictures.ts";
import { createAll, creation } from "../../data/store.ts";
import { fitted, type Row } from "./queue.ts";

const clean = (html: string): string => html && foundry.utils.cleanHTML(html);

function actorData(row: Row): object {
  const { type, name, portrait, system, items } = fitted(row);
  const img = (row.portrait && portrait) || faceFor(name);
  return {
    _id: foundry.utils.randomID(),
    type,
    name,
    img,
    system: { ...system, notes: clean(system.notes), gmNotes: clean(system.gmNotes) },
    items: items.map(({ id, ...item }, index) => ({
      ...item,
      _id: id,
      sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
      system: { ...item.system, description: clean(item.system.description ?? "") },
    })),
    prototypeToken: {
      name,
      texture: { src: img },
      ...(type === "character" && { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY }),
    },
    ownership: { [game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
  };
}

/** Creates them all or none, and says which. */
export async function createActors(rows: Row[]): Promise<boolean> {
  return createAll([creation("Actor", rows.map(actorData))]);
}
