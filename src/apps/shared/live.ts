/** Everything on screen that draws from the game's state. */
const views = new Set<() => void>();
let due = false;

/** Redraws every live view once, after the changes that are arriving together have been applied. */
export function redrawSoon(): void {
  if (due) return;
  due = true;
  setTimeout(() => {
    due = false;
    for (const redraw of views) redraw();
  });
}

/** Keeps a view live until the returned function is called. */
export function keepLive(redraw: () => void): () => void {
  views.add(redraw);
  return () => void views.delete(redraw);
}

const DOCUMENTS = ["Actor", "Item", "Combat", "Combatant", "ChatMessage", "Token", "Region", "User"] as const;
const OTHERS = ["targetToken", "userConnected", "fourfold.rulesChanged", "fourfold.targetsChanged"] as const;

export function registerLiveViews(): void {
  for (const name of DOCUMENTS) {
    for (const action of ["create", "update", "delete"] as const) Hooks.on(`${action}${name}`, redrawSoon);
  }
  for (const hook of OTHERS) Hooks.on(hook, redrawSoon);
}
