import type { NoticeCard } from "../../rules/index.ts";
import type { Viewer } from "../common/viewer.ts";

export const view = (_: Viewer, { summary }: NoticeCard) => ({ text: summary });
