/** Foundry's four hooks for turns, which modules listen to, and which only its own controls would fire. */

type Watched = Combat.Implementation;

const stateOf = ({ round, turn, combatant }: Watched): Combat.HistoryData => ({
  round,
  turn,
  combatantId: combatant?.id ?? null,
  tokenId: combatant?.tokenId ?? null,
});

const announced = new WeakMap<object, Combat.HistoryData>();

export function noteFirstTurn(combat: Watched): void {
  if (!announced.has(combat)) announced.set(combat, stateOf(combat));
}

/** On the tab that writes, before it does. What a listener changes in its arguments is ignored. */
export function announceTurn(combat: Watched, changed: Combat.UpdateData): void {
  const round = changed.round ?? combat.round;
  const turn = changed.turn === undefined ? combat.turn : changed.turn;
  const back = round < combat.round || (round === combat.round && (turn ?? 0) < (combat.turn ?? 0));
  const options = { direction: back ? -1 : 1, worldTime: { delta: 0 } };
  const hook = round === combat.round ? "combatTurn" : combat.round === 0 ? "combatStart" : "combatRound";
  if (hook === "combatTurn" && (turn === null || turn === combat.turn)) return;
  // The installed types have neither `worldTime` nor a null `turn`.
  // oxlint-disable-next-line typescript/no-deprecated -- only the overloads for other hooks are deprecated
  Reflect.apply(Hooks.callAll.bind(Hooks), undefined, [hook, combat, { round, turn }, options]);
}

/** On every tab, after the write. */
export function announceTurnChange(combat: Watched): void {
  const [prior, current] = [announced.get(combat), stateOf(combat)];
  announced.set(combat, current);
  if (prior && (prior.round !== current.round || prior.combatantId !== current.combatantId))
    Hooks.callAll("combatTurnChange", combat, prior, current);
}
