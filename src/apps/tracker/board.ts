import { say } from "../../data/words.ts";
import { currentTargets } from "../../documents/targets.ts";
import { momentOf, playsMember, seesMember, teamsOf, type Fight, type Member, type Ref } from "../../rules/index.ts";
import { avatarView } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";

const TONES = 5;

/** An encounter as one viewer sees it. Every part of the tracker draws from this. */
export class Board {
  readonly viewer: Viewer;
  readonly fight: Fight;
  /** The members that this viewer knows of. */
  readonly members: Member[];
  readonly current: Member | undefined;
  readonly sides: { id: string; name: string }[];
  readonly targets: Ref[] = currentTargets();
  /** What turn commands carry. */
  readonly at: { encounter: Ref; moment: string };

  constructor(viewer: Viewer, fight: Fight) {
    this.viewer = viewer;
    this.fight = fight;
    this.members = fight.members.filter((member) => seesMember(viewer.world, viewer.user, member));
    this.current = this.members.find((member) => member === fight.current);
    this.sides = teamsOf(fight.encounter, say);
    this.at = { encounter: fight.encounter.ref, moment: momentOf(fight.encounter) };
  }

  /** Whom ranges are measured from: whoever has the turn, or else the viewer's own character. */
  get origin(): Member | undefined {
    return this.current ?? this.members.find(({ person }) => person.ref === this.viewer.user.character);
  }

  plays(member: Member): boolean {
    return playsMember(this.viewer.world, this.viewer.user, member);
  }

  toneOf(side: string): number {
    const index = this.sides.findIndex(({ id }) => id === side);
    return index < TONES ? Math.max(0, index) : 1 + (index % (TONES - 1));
  }

  sideName(side: string): string {
    return this.sides.find(({ id }) => id === side)?.name ?? "";
  }

  /** A member as a small face with a name. */
  face(member: Member) {
    const { combatant, person, team } = member;
    return {
      name: combatant.name,
      actor: person.ref,
      avatar: avatarView(combatant.name, person.img, this.toneOf(team)),
      targeted: this.targets.includes(person.ref),
    };
  }

  give({ combatant }: Member) {
    return { type: "turn.give", combatant: combatant.ref, moment: this.at.moment } as const;
  }
}

/** What the tracker shows of one turn order. Each has a partial in `templates/tracker/orders/`. */
export interface OrderView {
  view: object;
  /** The roster in the order to list it, with a figure for each. */
  roster?: { member: Member; figure: string }[];
  /** The label of a member's button for the turn, if the roster shows one. */
  give?: (member: Member) => string;
}
