import { currentRules, whyClosed } from "../data/settings.ts";
import { store, toUser } from "../data/store.ts";
import { Expected, expecting } from "../data/store/pending.ts";
import { confirmed, explain, notify, say } from "../data/words.ts";
import { connectReferee, refereesOnline } from "../referee/foundry-link.ts";
import type { Referee } from "../referee/referee.ts";
import {
  type Command,
  type DiceSpec,
  formulaOf,
  type Mode,
  MODES,
  type Reason,
  rehearse,
  type WantedRoll,
} from "../rules/index.ts";
import type { FourfoldHooks, Refused } from "./api-types.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig extends FourfoldHooks {
      /** This user has thrown dice that the table may see. Their command is sent once all that it waits for is over. */
      "fourfold.diceShown": (rolls: Roll[], waitFor: (landing: Promise<unknown>) => void) => void;
      /** This user is about to roll, at a table that allows real dice. An answer gives the faces of the first rolls, or calls them all off. */
      "fourfold.facesWanted": (
        rolls: readonly DiceSpec[],
        answer: (faces: Promise<number[][] | undefined>) => void,
      ) => void;
    }
  }
}

/** What became of a command. `reason` is a sentence for the user. */
export type Answer = { ok: true; id: string } | (Refused & { key: string });

/** Tells the user why nothing was done, and returns that as an answer. */
export function decline(key: string, data: Reason["data"] = {}, { quiet = false } = {}): Refused & { key: string } {
  const reason = explain({ key, data });
  if (!quiet) notify("warn", reason);
  return { ok: false, key, reason };
}

let referee: Promise<Referee> | undefined;

/** Connects once the world is `prepared`. A command that is given meanwhile, as by a module on `ready`, waits for that. */
export async function startReferee(prepared: Promise<unknown>): Promise<void> {
  referee = prepared.then(() => connectReferee(store));
  await referee;
}

/** The message mode that the user has chosen by the chat box. */
export function currentMode(): Mode {
  const chosen = game.settings.get("core", "messageMode");
  return MODES.find((mode) => mode === chosen) ?? "public";
}

async function throwDice(wanted: readonly WantedRoll[]): Promise<Roll[]> {
  const rolls: Roll[] = [];
  for (const spec of wanted) {
    const roll = new Roll(formulaOf(spec));
    // Foundry's form for dice entered by hand takes the wrong numbers for Fate dice.
    const fate = roll.dice.some((die) => die instanceof foundry.dice.terms.FateDie);
    rolls.push(await roll.evaluate({ allowInteractive: !spec.secret && !fate }));
  }
  return rolls;
}

/** The rolls that this user makes with real dice, with their faces. A player never sees a secret roll, so cannot make it. */
async function realFaces(wanted: readonly WantedRoll[]): Promise<Map<WantedRoll, number[]> | undefined> {
  const own = wanted.filter(({ secret }) => currentRules().realDice && (!secret || game.user.isGM));
  const answers: Promise<number[][] | undefined>[] = [];
  if (own.length > 0) Hooks.callAll("fourfold.facesWanted", own, (faces) => void answers.push(faces));
  const faces = answers.length > 0 ? await answers[0] : [];
  return faces && new Map(own.slice(0, faces.length).map((spec, index) => [spec, faces[index] ?? []]));
}

async function showDice(rolls: Roll[]): Promise<void> {
  const landings: Promise<unknown>[] = [];
  if (rolls.length > 0) Hooks.callAll("fourfold.diceShown", rolls, (landing) => void landings.push(landing));
  await Promise.all(landings);
}

const facesOf = (roll: Roll): number[] => roll.dice.flatMap((die) => die.results.map(({ result }) => result));

/** A "no" needs no notice of its own, so it is undefined. False refuses with the question's own words. */
const askUser = async (question: Reason): Promise<boolean | undefined> =>
  (await confirmed(say("Ask.title"), explain(question))) || undefined;

/** Gives a command as this user: tries it here, rolls the dice that it needs, and waits for the referee. */
export async function submit(
  command: Command | Record<string, unknown>,
  { quiet = false, agrees = askUser } = {},
): Promise<Answer> {
  const refused = ({ key, data }: Reason): Answer => decline(key, data, { quiet });
  const closed = whyClosed();
  if (closed) return refused(closed);
  if (!referee) return refused({ key: "notReady", data: {} });
  const seat = await referee;

  const id = foundry.utils.randomID();
  const { refusal: early, rolls: wanted, changes } = rehearse(new Expected(), toUser(game.user), command, say);
  if (early?.ask) {
    const yes = await agrees(early);
    if (yes === undefined) return decline("notAgreed", {}, { quiet: true });
    const earlier: unknown[] = "confirmed" in command && Array.isArray(command.confirmed) ? command.confirmed : [];
    if (yes) return submit({ ...command, confirmed: [...earlier, early.ask] }, { quiet, agrees });
  }
  if (early) return refused(early);
  if (refereesOnline().length === 0 && !store.withoutGm(changes())) return refused({ key: "needsGm", data: {} });
  // Listeners get a copy, so that what is sent is what was tried.
  if (!Hooks.call("fourfold.preCommand", structuredClone(command))) return refused({ key: "stopped", data: {} });
  const real = await realFaces(wanted);
  if (!real) return decline("notAgreed", {}, { quiet: true });
  const left = wanted.filter((spec) => !real.has(spec));
  const rolls = await throwDice(left);
  await showDice(rolls.filter((_, index) => !left[index]?.secret));
  const thrown = rolls.map(facesOf);
  const dice = wanted.map((spec) => real.get(spec) ?? thrown.shift() ?? []);
  const submission = { id, user: toUser(game.user), command, dice };
  const refusal = await expecting(submission, async () => seat.submit(id, command, dice));
  return refusal ? refused(refusal) : { ok: true, id };
}
