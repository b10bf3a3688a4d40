import { say } from "../../data/words.ts";
import { cardsOf, findPerson, parentOf, previewEnd, sceneInPlay, seesCard, type Change } from "../../rules/index.ts";
import { signed } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";

const GROUPS = ["clears", "recovers", "closes"] as const;

interface Line {
  group: (typeof GROUPS)[number];
  text: string;
  owner?: string | undefined;
  aspect?: boolean;
}

function lineOf({ world, user }: Viewer, { ref, before, after, fields }: Change): Line | undefined {
  if (!before) return undefined;
  if ("summary" in before)
    return { group: "closes", text: seesCard(user, before) ? before.summary : say("History.private") };
  const owner = findPerson(world, parentOf(ref))?.name;
  if (before.type === "aspect") return { group: after ? "recovers" : "clears", text: before.name, owner, aspect: true };
  if (before.type === "track") return { group: "clears", text: before.name, owner };
  if (before.type === "stunt") return { group: "recovers", text: before.name, owner };
  return "takenOut" in before && fields.includes("takenOut") ? { group: "recovers", text: before.name } : undefined;
}

/** What ending the scene will clear, keep and pay. */
export function endingView(viewer: Viewer) {
  const { world, user } = viewer;
  const scene = sceneInPlay(world);
  const situation = scene?.ref ?? "";
  const { changes, ledger } = previewEnd(world, user, say);
  const lines = changes.flatMap((change) => lineOf(viewer, change) ?? []);
  const paid = ledger.map(({ name, delta }) => ({ text: `${name} ${signed(delta)}` }));
  const cards = scene
    ? cardsOf(world, user, scene).filter(({ aspects }) => aspects.some(({ kind }) => kind !== "boost"))
    : [];
  return {
    groups: [
      ...GROUPS.map((group) => ({
        label: say(`Ending.${group}`),
        lines: lines.filter((line) => line.group === group),
      })),
      { label: say("Ending.paid"), lines: paid },
    ].filter((group) => group.lines.length > 0),
    keeps: cards.map(({ id: card, name }) => {
      const on = scene?.keep.includes(card) ?? false;
      return { name, on, control: viewer.plain({ type: "scene.keepCard", situation, card, keep: !on }) };
    }),
    end: viewer.plain({ type: "scene.end", situation }),
  };
}
