import * as v from "valibot";
import { store } from "../data/store.ts";
import { say } from "../data/words.ts";
import { decline } from "../documents/submit.ts";
import { type Action, ACTIONS, find, findPerson, idOf, isInPack, itemRef, parentOf, type Ref } from "../rules/index.ts";

const droppedCheck = v.object({
  type: v.literal("FourfoldCommand"),
  command: v.object({
    type: v.literal("check.start"),
    actor: v.string(),
    traits: v.optional(v.array(v.string()), []),
    action: v.optional(v.picklist(ACTIONS)),
  }),
});
const droppedItem = v.object({ type: v.literal("Item"), uuid: v.string() });

interface Shortcut {
  name: string;
  img: string;
  command: string;
}

function shortcut(name: string, verb: "check" | "use" | "show", argument: unknown): Shortcut {
  const command = `await game.system.api.${verb}(${JSON.stringify(argument)});`;
  return { name, img: `systems/fourfold/assets/macro-${verb}.svg`, command };
}

function checkShortcut(actor: Ref, ids: string[], action?: Action): Shortcut | undefined {
  const world = store.read();
  const person = findPerson(world, actor);
  if (!person) return undefined;
  const traits = ids.flatMap((id) => find(world, itemRef(actor, id), "trait") ?? []);
  const what = traits.map(({ name }) => name).join(" + ");
  const name = what ? say("Habits.macroName", { name: person.name, what }) : person.name;
  const plain = world.rules.plainRolls || undefined;
  return shortcut(name, "check", { actor, traits: traits.map((trait) => trait.key || trait.name), action, plain });
}

/** Undefined for whatever Foundry should handle itself, such as an item that no actor has. */
function shortcutFor(data: unknown): Shortcut | undefined {
  const check = v.safeParse(droppedCheck, data);
  if (check.success) {
    const { actor, traits, action } = check.output.command;
    return checkShortcut(actor, traits, action);
  }
  if (!v.is(droppedItem, data) || isInPack(data.uuid)) return undefined;
  const item = find(store.read(), data.uuid, "trait", "stunt", "aspect", "extra");
  if (!item || !parentOf(item.ref)) return undefined;
  if (item.type === "trait") return checkShortcut(parentOf(item.ref), [idOf(item.ref)]);
  return shortcut(item.name, item.type === "stunt" ? "use" : "show", item.ref);
}

async function place(wanted: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return void decline("noScripts");
  const known = game.macros.find(({ command, isOwner }) => isOwner && command === wanted.command);
  const macro = known ?? (await Macro.create({ ...wanted, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const wanted = shortcutFor(data);
    if (wanted) void place(wanted, slot);
    return !wanted;
  });
}
