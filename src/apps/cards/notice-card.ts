import { type NoticeCard, partyPcs, previously } from "../../rules/index.ts";
import { builderWay } from "../making/opening.ts";
import type { Viewer } from "../state/viewer.ts";
import type { Behaviour } from "./behaviour.ts";

export const view = (viewer: Viewer, { summary, kind, count, text }: NoticeCard) => ({
  text: summary,
  previously: kind === "session" && previously(viewer.world, count),
  ways:
    kind === "milestone" &&
    !viewer.user.gm &&
    partyPcs(viewer.world)
      .flatMap((pc) => builderWay(viewer, pc) ?? [])
      .filter(({ title }) => title === text),
});

export const behaviour: Behaviour<NoticeCard> = {
  brief: () => true,
  chatOnly: true,
};
