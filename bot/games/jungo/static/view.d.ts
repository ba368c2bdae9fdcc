// What a frame holds for Jungo, as in engine/games/jungo/views.py.

import type { Dealt } from "../../../app/static/drawing.js";

export type Frame = Dealt<View>;

export interface Combination {
  cards: string[];
  value: number;
  seat: number;
}

export interface Turn {
  seat: number;
  action: "play" | "jungo" | "draw" | "pass";
  cards: string[];
  value: number | null;
  settled: "take" | "discard" | null;
  settled_cards: string[];
}

export interface View {
  step: "turn" | "beaten" | "drawn" | "taken";
  turn: number;
  mover: number;
  table: Combination | null;
  beaten: string[];
  hand_sizes: number[];
  deck: number;
  discards: string[];
  known: string[][];
  log: Turn[];
  hand?: string[];
  pending?: string[];
}
