import { say } from "../../data/words.ts";
import type { NoticeCard } from "../../rules/index.ts";
import type { Viewer } from "../common/viewer.ts";

export const view = (_: Viewer, { kind, name, text, count }: NoticeCard) => ({
  text: say(`News.${kind}`, { name, text, count }),
});
