// A finished game's positions, and the frames in which a drawing gets them.

/** @import { Dealt } from "../drawing.js" */
/** @import { Position, TableFrame, Verdict } from "../wire.js" */

/**
 * Where the replay can stand.
 * @typedef {{position: Position, verdict?: Verdict}} Stop
 */

export const NO_CHOICE = { legal: [], suggested: [], hint: null, sealed_move: null };

/** Undoes `difference` of bot/app/positions.py. @param {any} old @param {any} change @returns {any} */
export function patched(old, change) {
  if (Array.isArray(change)) {
    const [start, length, ...rest] = change;
    return [...(length ? old.slice(start, start + length) : []), ...rest];
  }
  if (change === null || typeof change !== "object") return change;
  const parts = Object.entries(change).map(([key, each]) => [key, patched(old?.[key], each)]);
  return { ...old, ...Object.fromEntries(parts) };
}

/** @param {unknown[]} changes */
export function positionsOf(changes) {
  /** @type {Position[]} */
  const positions = [];
  for (const change of changes) positions.push(patched(positions.at(-1), change));
  return positions;
}

/** The position in which a move was chosen. @param {Position[]} positions @param {number} step */
export const positionAt = (positions, step) => positions.filter((each) => each.step <= step).pop() ?? positions[0];

/**
 * The deal, the start of each turn, each mistake and the end. The deal has no verdict, so that it gives none away.
 * @param {Position[]} positions @param {Verdict[]} verdicts @returns {Stop[]}
 */
export function stopsOf(positions, verdicts) {
  const judged = new Map(verdicts.map((verdict) => [positionAt(positions, verdict.step), verdict]));
  const stops = positions
    .map((position) => ({ position, verdict: judged.get(position) }))
    .filter(({ position, verdict }, at) =>
      at ? verdict?.mistake || position.turn !== positions[at - 1].turn || at === positions.length - 1 : verdict,
    );
  return [{ position: positions[0] }, ...stops];
}

/**
 * @param {TableFrame} table as it ended
 * @param {Stop} stop
 * @param {{seat: number | null, isOpen: boolean, isDeal: boolean, isEnd: boolean}} how
 * @returns {Dealt}
 */
export function frameAt(table, { position, verdict }, { seat, isOpen, isDeal, isEnd }) {
  const views = table.players.map((_, each) => ({ ...position.cards, ...position.hands[each] }));
  const sealed = isDeal ? [] : position.sealed;
  // The coach's move is shown as a hint is: chosen, and ready to be made.
  const mistake = seat === table.own?.seat ? verdict?.mistake : null;
  const choice = mistake
    ? { legal: [mistake.move], suggested: mistake.suggested, hint: { move: mistake.move, text: "" } }
    : NO_CHOICE;
  return {
    ...table,
    phase: isEnd ? "ended" : "playing",
    players: isEnd ? table.players : table.players.map((each) => ({ ...each, presence: "here" })),
    cards: seat === null ? position.cards : views[seat],
    awaited: isEnd ? [] : position.awaited.filter((each) => !sealed[each]),
    own: seat === null ? null : { seat, ...choice, sealed_move: sealed[seat] ?? null, hint_button: null },
    result: null,
    open: isOpen ? views : undefined,
  };
}
