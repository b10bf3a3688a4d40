import { readLocal } from "./local.ts";
import { pickSwitch } from "./switches.ts";
import type { Switch, Viewer } from "./viewer.ts";

/**
 * Panels of which one is open at a time. Each is stored with the log's position when it was opened, so that it closes
 * once this user has given one of the `finishing` commands.
 */
export function panelsView({ world, user }: Viewer, key: string, finishing: readonly string[]) {
  const [stored, position] = readLocal(key).split(" ");
  const since = Number(position);
  const newer = world.log().filter(({ seq }) => seq > since);
  const forgotten = (newer.at(-1)?.seq ?? 0) > since + 1;
  const finished = forgotten || newer.some((record) => record.user === user.id && finishing.includes(record.type));
  const open = finished ? undefined : stored;
  const now = world.log()[0]?.seq ?? 0;
  const switchOf = (name: string): Switch => pickSwitch(key, `${name} ${now}`, name === open);
  return { open, switchOf };
}

export type Panels = ReturnType<typeof panelsView>;
