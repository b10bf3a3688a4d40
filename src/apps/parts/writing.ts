import { say } from "../../data/words.ts";
import type { Ref } from "../../rules/index.ts";
import { readLocal, WRITE_HIDDEN } from "../state/local.ts";
import type { Viewer } from "../state/viewer.ts";

/** Whether the GM has chosen to hide what they write. */
export const writesHidden = (): boolean => readLocal(WRITE_HIDDEN) !== "";

/** The hint on a line to write on, which says when what is written there will be hidden. */
export const addHint = (hint: string, hidden: boolean): string => (hidden ? say("Table.add.hidden", { hint }) : hint);

/** The line on which someone gains a status. */
export const statusLine = (viewer: Viewer, to: Ref, hidden: boolean, key: string) => ({
  key,
  control: viewer.plain({ type: "aspect.add", to, kind: "status", hidden, text: "" }),
  hint: addHint(say("Table.add.status"), hidden),
});
