import { refereesOnline } from "../../referee/foundry-link.ts";
import {
  decide,
  type Entity,
  find,
  findCard,
  isPlayable,
  type LogRecord,
  parentOf,
  pick,
  type Ref,
  type User as RulesUser,
  type World,
} from "../../rules/index.ts";
import { painted } from "../frame.ts";
import { say } from "../words.ts";
import { lastClosedCard, openCardRefs } from "./indexes.ts";
import { Snapshot } from "./snapshot.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** This client has sent a command, or has had its answer. */
      "fourfold.pendingChanged": () => void;
    }
  }
}

interface Pending {
  submission: Parameters<typeof decide>[1];
  /** What it was last expected to do, and the newest record in the log at that time. */
  forecast?: { after: string; verdict: ReturnType<typeof decide> };
}

/** This client's commands that await the referee, oldest first. */
const pending = new Set<Pending>();

export const pendingCount = (): number => pending.size;

/** Shows a command's result on this client, then sends it, and goes on showing it until its answer comes. */
export async function expecting<T>(submission: Pending["submission"], send: () => Promise<T>): Promise<T> {
  const entry = { submission };
  pending.add(entry);
  Hooks.callAll("fourfold.pendingChanged");
  try {
    await painted();
    return await send();
  } finally {
    pending.delete(entry);
    for (const each of pending) delete each.forecast;
    Hooks.callAll("fourfold.pendingChanged");
  }
}

const placeOf = (entity: Entity): number => ("sort" in entity ? entity.sort : 0);

/** The documents with this client's pending commands laid over them. Views read this, and the referee never does. */
export class Expected extends Snapshot {
  readonly #laid = new Map<Ref, Entity | undefined>();
  readonly #records: LogRecord[] = [];
  #complete = false;

  constructor(...known: ConstructorParameters<typeof Snapshot>) {
    super(...known);
    for (const entry of pending) {
      const log = super.log();
      if (log.some(({ id }) => id === entry.submission.id)) continue;
      // While its own write is arriving, a command must not be decided again on top of that.
      const after = log[0]?.id ?? "";
      if (entry.forecast?.after !== after) entry.forecast = { after, verdict: decide(this, entry.submission, say) };
      this.#lay(entry.forecast.verdict);
    }
    this.#complete = true;
  }

  override still(): World | undefined {
    return this.#complete ? this : undefined;
  }

  /** Whether what this world says of an entity has yet to be confirmed. */
  isPending(ref: Ref): boolean {
    return this.#laid.has(ref);
  }

  /** The card that closed last, or "". */
  lastClosedCard(): Ref {
    const closing = openCardRefs().findLast((ref) => this.#laid.get(ref) && !findCard(this, ref)?.open);
    return closing ?? lastClosedCard();
  }

  override get(ref: Ref): Entity | undefined {
    return this.#laid.has(ref) ? this.#laid.get(ref) : super.get(ref);
  }

  override children(ref: Ref): readonly Entity[] {
    const stored = super.children(ref);
    const touched = [...this.#laid.keys()].filter((child) => parentOf(child) === ref);
    if (!ref || touched.length === 0) return stored;
    return [...new Set([...stored.map((child) => child.ref), ...touched])]
      .flatMap((child) => this.get(child) ?? [])
      .toSorted((a, b) => placeOf(a) - placeOf(b));
  }

  override owns(user: RulesUser, ref: Ref): boolean {
    if (!this.#laid.get(ref) || super.get(ref)) return super.owns(user, ref);
    return parentOf(ref) ? this.owns(user, parentOf(ref)) : user.gm || user.id === findCard(this, ref)?.author;
  }

  override log(): readonly LogRecord[] {
    return this.#records.length > 0 ? [...this.#records, ...super.log()] : super.log();
  }

  override encounters(): readonly Ref[] {
    const stored = super.encounters();
    if (this.#laid.size === 0) return stored;
    const made = [...this.#laid.keys()].filter((ref) => find(this, ref, "encounter") && !stored.includes(ref));
    return [...made, ...stored.filter((ref) => !this.#laid.has(ref) || this.get(ref))];
  }

  override activeEncounter(): Ref {
    const [first = ""] = this.encounters();
    return first && !super.get(first) && this.#laid.has(first) ? first : super.activeEncounter();
  }

  override openCards(...types: string[]): readonly Ref[] {
    const stored = super.openCards(...types);
    const isOpen = (ref: Ref): boolean =>
      isPlayable(findCard(this, ref)) && (types.length === 0 || types.includes(this.get(ref)?.type ?? ""));
    const turned = [...this.#laid.keys()].filter((ref) => isOpen(ref) !== stored.includes(ref));
    return turned.length > 0 ? [...stored.filter((ref) => !turned.includes(ref)), ...turned.filter(isOpen)] : stored;
  }

  #lay(verdict: ReturnType<typeof decide>): void {
    if ("refusal" in verdict || verdict.changes.length === 0) return;
    for (const { ref, before, after, fields } of verdict.changes) {
      const now = this.get(ref);
      this.#laid.set(ref, before && after ? now && { ...now, ...pick(after, fields) } : after);
    }
    // With no GM, nothing is logged.
    if (refereesOnline().length > 0) this.#records.unshift(verdict.record);
  }
}
