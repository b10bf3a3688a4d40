import type { Member } from "../../rules/index.ts";

/** What the tracker shows of one turn order. Each has a partial in `templates/tracker/orders/`. */
export interface OrderView {
  view: object;
  /** Who is up, while nobody has the turn. */
  up?: string | undefined;
  /** The roster in the order to list it, with a figure for each. */
  roster?: { member: Member; figure: string }[];
  /** The label of a member's button for the turn, if the roster shows one. */
  give?: (member: Member) => string;
  /** Whether the turn that is open now is a member's to take. */
  calls?: (member: Member) => boolean;
}
