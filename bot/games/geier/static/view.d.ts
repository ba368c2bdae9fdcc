// Geier's view, as engine/games/geier/views.py has it.

import type { Dealt } from "../../../app/static/drawing.js";

export interface Round {
  pot: number[];
  bids: number[];
  taker: number | null;
}

export interface View {
  pot: number[];
  prizes_left: number[];
  /** A face-down bid still counts as unspent. */
  hands: number[][];
  scores: number[];
  rounds: Round[];
}

export type Frame = Dealt<View>;
