import { say } from "../rules/testing.ts";

/** Applies the steps of a batch to a test world, which also holds the intent. */
export function applySteps(world, steps) {
  for (const { intent, change, record, forget } of steps) {
    if (intent) world.intent = intent;
    else if (forget) world.records = world.records.filter(({ id }) => id !== forget);
    else world.apply(change ? [change] : [], record);
  }
}

const stepsFor = (changes) => changes.map((change) => ({ change }));

/** A store whose batches `send` carries out, one step for each change. */
export const testStore = (world, send, withoutGm = (_changes) => undefined) => ({
  read: () => world,
  say,
  withoutGm,
  intent: () => world.intent,
  commit: (changes, record, intent, deadline) => send([{ intent }, ...stepsFor(changes), { record }], deadline),
  write: (changes, intent) => send([...stepsFor(changes), ...(intent ? [{ intent }] : [])]),
  disown: (intent) => send([...(world.intent === intent ? [] : [{ intent }]), { forget: intent.id }]),
});
