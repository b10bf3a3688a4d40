import type { Sandbox } from "../../sandbox/server/index.ts";

const CAMPAIGN = "fourfoldCampaign";

const hitsBySide = (effects = []) => effects.filter(({ kind }) => kind === "hit").map(({ side }) => side);

const logIn = (operations) =>
  Object.values<any>(
    operations.flatMap(({ entries }) => entries).find(({ _id }) => _id === CAMPAIGN)?.system?.log ?? {},
  );

/** Whether a write landed in part, or takes back one that did. Together they must leave points and numbers as they were. */
function isSpoiled({ operations, stored }): boolean {
  const entries = operations.flatMap((operation) => operation.entries);
  const intent = entries.map(({ value }) => value && JSON.parse(value)).find((value) => value?.steps);
  const logged = logIn(operations);
  if (stored !== undefined || logged.some((record) => !record.id)) return true;
  const vetoed = ({ ref }) => ref.startsWith("ChatMessage.") && !entries.some(({ _id }) => ref.endsWith(_id));
  return !!intent && (logged.length === 0 || intent.steps.some(vetoed));
}

/** Reads every write that the server accepted, and notes each that breaks a promise. */
export class Audit {
  readonly broken: string[] = [];
  /** Fate points by actor id, as the writes have left them. */
  readonly points = new Map<string, number>();
  /** The text of each planted secret that no write has revealed, by its id. */
  readonly secrets = new Map<string, string>();
  readonly types = new Set<string>();
  readonly counts = { written: 0, withoutGm: 0, expired: 0, refusedByServer: 0, spoiled: 0, pointMoves: 0, hits: 0 };
  /** A secret that was once revealed may stay on a card, though undo hides its aspect again. */
  readonly #revealed = new Set<string>();
  /** The latest command, and the points as they were before it. */
  #latest = { id: "", seq: 0, points: new Map<string, number>() };
  readonly #ids = new Set<string>();
  readonly #expired = new Set<string>();
  readonly #undone = new Set<string>();
  /** The command that landed each hit. */
  readonly #landed = new Map<string, string>();
  readonly #cards = new Map();
  readonly #sandbox: Sandbox;
  #seq = 0;

  constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox;
    this.startAfresh();
  }

  catchUp(): void {
    for (const write of this.#sandbox.stats.writes) {
      if (write.refusal) this.counts.refusedByServer++;
      else if (isSpoiled(write)) this.#spoiled(write);
      else this.#read(write);
    }
    const answers = this.#sandbox.stats.messages.map(({ payload }) => payload);
    for (const { id, refusal } of answers) if (refusal?.key === "expired") this.#expired.add(id);
    this.counts.expired = this.#expired.size;
    this.#sandbox.stats.reset();
  }

  /** A whole write that was stored after its deadline loses its record, and is then taken back like a spoiled one. */
  #spoiled({ operations }): void {
    this.counts.spoiled++;
    const { id, seq, points } = this.#latest;
    if (seq !== this.#seq || !logIn(operations).some((record) => !record.id)) return;
    const campaign = this.#sandbox.snapshot().actors.find(({ _id }) => _id === CAMPAIGN);
    if (Object.values<any>(campaign.system.log).some((record) => record.id === id)) return;
    this.#seq--;
    this.#undone.add(id);
    for (const [actor, before] of points) this.points.set(actor, before);
  }

  /** Takes the points as they are stored, so that one fault is reported once. */
  startAfresh(): void {
    this.catchUp();
    for (const actor of this.#sandbox.snapshot().actors) this.#made(actor);
  }

  #made({ _id, system }): void {
    if (_id) this.points.set(_id, system?.points ?? 0);
  }

  #read({ operations, seat }): void {
    const { staged } = operations[0].options;
    const entries = (name, action) =>
      operations.flatMap((each) => (each.documentName === name && each.action === action ? each.entries : []));
    const actors = entries("Actor", "update");
    const [record] = Object.values(actors.find(({ _id }) => _id === CAMPAIGN)?.system?.log ?? {});
    if (record) this.#logged(record);
    else if (seat.startsWith("player")) this.counts.withoutGm++;
    if (staged) this.#landed.clear();
    for (const actor of entries("Actor", "create")) this.#made(actor);

    for (const { _id, name, system } of [...entries("Item", "create"), ...entries("Item", "update")]) {
      if (system?.hidden && name?.startsWith("Secret of") && !this.#revealed.has(name)) this.secrets.set(_id, name);
      for (const [id, text] of this.secrets)
        if (system?.hidden === false && (id === _id || text === name)) this.#revealed.add(text);
    }

    // Showing the players an entry of the story gives it away on purpose.
    if (record?.type === "story.hide") {
      const pages = this.#sandbox.snapshot().journal.flatMap((journal) => journal.pages);
      for (const { _id, system } of entries("JournalEntryPage", "update"))
        for (const id of Object.keys(system.beats))
          this.#revealed.add(pages.find((page) => page._id === _id)?.system.beats[id]?.told?.aspect);
    }
    for (const [id, text] of this.secrets) if (this.#revealed.has(text)) this.secrets.delete(id);

    const unexplained = new Map<string, number>();
    const add = (id, delta) => unexplained.set(id, (unexplained.get(id) ?? 0) + delta);
    for (const { _id, system } of actors.filter((actor) => actor.system?.points !== undefined)) {
      add(_id, system.points - this.points.get(_id));
      if (record) this.#latest.points.set(_id, this.points.get(_id));
      this.points.set(_id, system.points);
      if (system.points < 0) this.broken.push(`${_id} fell to ${system.points} points`);
    }
    for (const { purse, delta } of record?.ledger ?? []) add(purse.split(".").at(-1), -delta);
    // With no GM online a player's own client writes, and there is no ledger to compare with.
    for (const [id, delta] of record || !(staged || seat.startsWith("player")) ? unexplained : []) {
      if (delta !== 0) this.broken.push(`${record?.type} moved ${delta} points of ${id} that the ledger does not show`);
    }

    for (const { _id, type, system } of entries("ChatMessage", "create")) this.#cards.set(_id, { type, ...system });
    for (const { _id, system } of entries("ChatMessage", "update")) this.#cardChanged(_id, system ?? {}, record);
  }

  #logged({ id, seq, type, undoes, ledger }): void {
    if (this.#ids.has(id)) this.broken.push(`${type} ${id} was written twice`);
    if (seq !== this.#seq + 1) this.broken.push(`${type} has number ${seq}, after ${this.#seq}`);
    this.#seq = seq;
    this.#latest = { id, seq, points: new Map() };
    this.#ids.add(id);
    this.types.add(type);
    for (const undone of undoes) this.#undone.add(undone);
    this.counts.written++;
    this.counts.pointMoves += ledger.length;
  }

  /** A check's hit is known by its target's side, and one that was handed over by its own id. */
  #cardChanged(id, changes, record): void {
    const before = this.#cards.get(id) ?? {};
    const after = { ...before, ...changes };
    this.#cards.set(id, after);
    if (record?.undoes.length) return;
    const taken =
      record?.type === "hit.take" ? before.hits.filter((hit) => !after.hits.some((h) => h.id === hit.id)) : [];
    const struck = after.type === "check" ? hitsBySide(after.effects).slice(hitsBySide(before.effects).length) : [];
    for (const hit of [...taken.map((each) => each.id), ...struck]) {
      const key = `${id} ${hit}`;
      if (this.#landed.has(key) && !this.#undone.has(this.#landed.get(key))) this.broken.push(`${key} landed twice`);
      this.#landed.set(key, record?.id ?? "");
      this.counts.hits++;
    }
  }
}
