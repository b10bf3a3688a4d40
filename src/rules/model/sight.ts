import type { Ref, Say } from "../base/index.ts";
import type { User, World } from "../engine/index.ts";

/** Stands in a redacted card for an actor whom its reader does not see. */
export const UNSEEN: Ref = "Actor.unseen";

export const isUnseen = ({ who }: { who: Ref }): boolean => who === UNSEEN;

/** What one user may know, for whoever redacts something for them. */
export interface Sight {
  /** The world as it is. */
  readonly truth: World;
  readonly user: User;
  readonly say: Say;
  /** Whether something exists that this user must not know of. */
  hides: (ref: Ref) => boolean;
}
