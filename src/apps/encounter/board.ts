import { say } from "../../data/words.ts";
import { currentTargets } from "../../documents/targets.ts";
import {
  encounterInPlay,
  type Fight,
  type Hiding,
  hidingOf,
  type Member,
  momentOf,
  playsMember,
  type Ref,
  teamsOf,
  waitsForUnseen,
} from "../../rules/index.ts";
import { avatarView } from "../parts/avatar-view.ts";
import type { Viewer } from "../state/viewer.ts";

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

  readonly #hiding: Hiding;

  constructor(viewer: Viewer, fight: Fight) {
    this.viewer = viewer;
    this.fight = fight;
    this.#hiding = hidingOf(viewer.world);
    this.members = fight.members;
    this.current = fight.current;
    this.sides = teamsOf(fight.encounter, say);
    this.at = { encounter: fight.encounter.ref, moment: momentOf(fight.encounter) };
  }

  /** Whom ranges are measured from: whoever has the turn, or else the viewer's own character. */
  get origin(): Member | undefined {
    return this.current ?? this.members.find(({ person }) => person.ref === this.viewer.user.character);
  }

  /** Whether play waits for someone whom the players do not see. */
  get gmIsUp(): boolean {
    return this.fight.encounter.gmIsUp ?? waitsForUnseen(this.fight, (member) => this.hides(member));
  }

  /** Whether a member is hidden from the players. */
  hides({ combatant }: Member): boolean {
    return (
      combatant.hidden || (encounterInPlay(this.viewer.world, this.at.encounter) && !!this.#hiding(combatant.actor))
    );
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
