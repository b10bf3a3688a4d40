import { say } from "../../data/words.ts";
import {
  type CountdownTrigger,
  findPerson,
  NAMES_SOMEONE,
  planOf,
  type Track,
  TRIGGER_EVENTS,
} from "../../rules/index.ts";
import { joined } from "../base/words.ts";
import { optionsView } from "../parts/options-view.ts";
import type { Viewer } from "../state/viewer.ts";
import { candidatesFor } from "./candidates.ts";

function triggerView(viewer: Viewer, track: Track, trigger: CountdownTrigger) {
  const at = { track: track.ref, trigger: trigger.id };
  const boxes = Array.from({ length: Math.max(track.boxes, trigger.box) + 1 }, (_, box) => box);
  const people = NAMES_SOMEONE.includes(trigger.on) && [
    { ref: "", name: say("Trigger.anyone") },
    ...candidatesFor(viewer, [trigger.who], () => true),
  ];
  if (people && !people.some(({ ref }) => ref === trigger.who))
    people.push({ ref: trigger.who, name: say("History.gone") });
  return {
    key: `${track.ref} ${trigger.id}`,
    control: viewer.plain({ type: "countdown.trigger", ...at }),
    events: optionsView(TRIGGER_EVENTS, trigger.on, (on) => ({ label: say(`Trigger.on.${on}`), patch: { on } })),
    people:
      people &&
      people.map(({ ref: who, name: label }) => ({
        label: trigger.on === "failure" ? say("Trigger.against", { name: label }) : label,
        patch: { who },
        selected: who === trigger.who,
      })),
    amount: trigger.on === "failure" && trigger.amount,
    story: trigger.on === "story" && { text: trigger.text },
    boxes: optionsView(boxes, trigger.box, (box) => ({
      label: box ? say("Trigger.box", { number: box }) : say("Trigger.anyBox"),
      patch: { box },
    })),
    drop: viewer.plain({ type: "countdown.dropTrigger", ...at }),
  };
}

/** The GM's fields for what moves a countdown and what comes of it. */
export function planView(viewer: Viewer, track: Track) {
  const plan = planOf(viewer.world, track.ref);
  const set = { type: "countdown.plan", track: track.ref } as const;
  return {
    key: `${track.ref} outcome`,
    triggers: plan?.triggers.map((trigger) => triggerView(viewer, track, trigger)),
    add: viewer.plain({ type: "countdown.trigger", track: track.ref }),
    outcome: plan?.outcome,
    set: viewer.plain(set),
    told: plan && [{ label: say("Trigger.told"), on: plan.told, control: viewer.plain({ ...set, told: !plan.told }) }],
  };
}

/** A countdown's triggers and outcome in words, as far as the viewer may know them. */
export function meaningOf({ world }: Viewer, track: Track): string {
  const plan = planOf(world, track.ref);
  const triggers = (plan?.triggers ?? []).map(({ on, who, amount, box, text }) => {
    const facts = [
      box > 0 && say("Trigger.box", { number: box }),
      (on === "story" && text) || say(`Trigger.on.${on}`),
      on === "failure" && say("Trigger.byAtLeast", { count: amount }),
      findPerson(world, who)?.name,
    ];
    return joined(...facts);
  });
  return [...triggers, ...(plan?.outcome ? [say("Trigger.outcomeIs", { text: plan.outcome })] : [])].join("; ");
}
