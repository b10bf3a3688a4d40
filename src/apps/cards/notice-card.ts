import { type NoticeCard, previously } from "../../rules/index.ts";
import type { Viewer } from "../common/viewer.ts";

export const view = ({ world }: Viewer, { summary, kind, count }: NoticeCard) => ({
  text: summary,
  previously: kind === "session" && previously(world, count),
});
