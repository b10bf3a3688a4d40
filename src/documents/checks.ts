import * as v from "valibot";
import { refOf, store, toUser } from "../data/store.ts";
import { type CommandOf, controls, findPerson, idOf, type Ref } from "../rules/index.ts";
import type { CheckAnswer, CheckRequest } from "./api-types.ts";
import { reference } from "./reference.ts";
import { type Answer, currentMode, decline, submit } from "./submit.ts";
import { clearPicks, currentTargets } from "./targets.ts";
import { traitsCalled } from "./trait-names.ts";

type CheckOptions = Omit<CommandOf<"check.start">, "type">;

/** Starts a check against the user's targets, in their message mode, unless the options say otherwise. */
export async function startCheck(options: CheckOptions | Record<string, unknown>): Promise<Answer> {
  const opponents = currentTargets().filter((target) => target !== options.actor);
  const answer = await submit({ type: "check.start", opponents, mode: currentMode(), ...options });
  if (answer.ok) clearPicks();
  return answer;
}

/** Whom this user speaks for: their selected token, or else their character. */
export function speakerRef(): Ref {
  const actor = ChatMessage.getSpeakerActor(ChatMessage.getSpeaker());
  return actor?.isOwner ? refOf(actor) : toUser(game.user).character;
}

/** The command checks the values of the options that only pass through. */
const requestSchema = v.strictObject({
  // A failed look-up of the actor must not turn into a roll by someone else.
  actor: v.exactOptional(reference),
  traits: v.optional(v.array(v.string()), []),
  opponents: v.optional(v.array(reference)),
  ...v.entriesFromList(["rating", "difficulty", "action", "roll", "mode", "plain"], v.optional(v.unknown())),
});

async function begin(options: Record<string, unknown>): Promise<CheckAnswer> {
  const answer = await startCheck(options);
  if (!answer.ok) return answer;
  // The ids that a command makes differ from its own only in their last three characters.
  const isMade = (ref: Ref): boolean => idOf(ref).startsWith(answer.id.slice(0, -3));
  return { ok: true, message: store.read().openCards().findLast(isMade) ?? "" };
}

/** Starts a check as a macro describes one: by names, with defaults for the rest. */
export async function makeCheck(request: CheckRequest = {}): Promise<CheckAnswer> {
  const parsed = v.safeParse(requestSchema, request);
  if (!parsed.success) return decline("badOption", { name: v.getDotPath(parsed.issues[0]) ?? "request" });
  const { actor: named, traits, ...rest } = parsed.output;
  const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined));
  if ("difficulty" in given && rest.opponents?.length) return decline("difficultyOrOpponents");
  const options = { plain: false, ...("difficulty" in given && { opponents: [] }), ...given };
  const world = store.read();
  if (!named && traits.length === 0)
    return begin({ actor: "", rating: world.rules.ladder.zero, opponents: [], roll: true, ...options });

  if ("rating" in given) return decline("ratingOrTraits");
  const actor = named ?? speakerRef();
  const person = findPerson(world, actor);
  if (!person) return decline(named ? "gone" : "noSpeaker");
  if (!controls(world, toUser(game.user), actor)) return decline("notAllowed");
  const chosen = traitsCalled(world, person, traits.join(" "));
  if (chosen) return begin({ actor, ...chosen, ...options });
  return decline(traits.length > 0 ? "unknownTraits" : "nameTraits", { name: person.name, traits: traits.join(" + ") });
}

/** The same for the table's own controls, where the rules say whether a roll with no difficulty is plain. */
export const tableCheck = (request: CheckRequest = {}): Promise<CheckAnswer> =>
  makeCheck({ plain: store.read().rules.plainRolls, ...request });
