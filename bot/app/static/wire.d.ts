// All that passes between the page and the server. bot/app/wire.py says the same, with comments.

export type Request = { type: "move"; table: string; stamp: number; moves: string[] } | { type: "tap"; data: string };

export type Message =
  | { type: "hello"; init_data: string }
  | { type: "look"; table: string | null }
  | { type: "shown" | "hidden" | "ping" }
  | (Request & { id: string });

export interface Span {
  text: string;
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  time?: number;
}

export interface Button {
  label: string;
  data: string | null;
  url: string | null;
  style: string | null;
}

export interface Sheet {
  lines: Span[][];
  buttons: Button[][];
}

export interface Player {
  name: string;
  level: string | null;
  presence: string;
  wins: number;
  misses_left: number | null;
  rating: [number, number | null] | null;
}

export interface Hint {
  move: string | null;
  text: string;
}

export interface Own {
  seat: number;
  legal: string[];
  sealed_move: string | null;
  suggested: string[];
  hint_button: string | null;
  hint: Hint | null;
}

export interface Result<View = unknown> {
  places: number[] | null;
  forfeits: number[];
  drawn: boolean;
  open_cards: View[];
}

export interface Game {
  id: string;
  game: string;
  title: string;
  state: "lobby" | "turn" | "waiting";
  deadline: number | null;
  slow: boolean;
}

export interface TableFrame<View = unknown> {
  type: "table";
  language: string;
  id: string;
  game: string;
  rules: string;
  phase: "lobby" | "playing" | "ended";
  title: string;
  players: Player[];
  most_players: number;
  cards: View | null;
  stamp: number;
  awaited: number[];
  deadline: number | null;
  turn_seconds: number;
  seed_hash: string;
  own: Own | null;
  result: Result<View> | null;
  notes: Sheet;
  question: Sheet | null;
  menu: Button[];
  games: Game[];
}

export interface Start {
  game: string;
  kind: string;
  detail: string;
  data: string | null;
  table: string | null;
}

export interface HomeFrame {
  type: "home";
  language: string;
  games: Game[];
  starts: Start[];
}

export interface Position {
  step: number;
  turn: number;
  awaited: number[];
  sealed: (string | null)[];
  cards: object;
  hands: Record<string, object>;
}

export interface PositionsFrame {
  type: "positions";
  id: string;
  changes: unknown[];
}

export interface Mistake {
  played: string;
  better: string;
  move: string;
  suggested: string[];
  reason: string;
  button: string;
}

export interface Verdict {
  step: number;
  chance: number;
  cost: number;
  mistake: Mistake | null;
}

export interface ReplayFrame {
  type: "replay";
  language: string;
  id: string;
  table: TableFrame;
  review_button: string | null;
  verdicts: Verdict[] | null;
}

export interface Question {
  type: "question";
  game: string;
  rules: string;
  title: string;
  turn: number;
  seat: number;
  seats: number;
  awaited: number[];
  cards: unknown;
  legal: string[];
  suggested: string[];
  stem: string;
  next: string | null;
}

export interface Judgement {
  type: "judgement";
  outcome: "right" | "wrong" | "shown";
  move: string;
  verdict: string;
  reason: string;
  sequel: string;
}

export interface RefusedFrame {
  type: "refused";
  language: string;
  table: string | null;
  text: string;
  final: boolean;
}

export interface AnswerFrame {
  type: "answer";
  id: string;
  ok: boolean;
  text: string;
  alert: boolean;
  url: string | null;
  sheet: Sheet | null;
  table: string | null;
  content?: Question | Judgement | null;
}

export interface TimeFrame {
  type: "time";
  now: number;
  build: string;
}

export interface CheckFrame {
  type: "check";
}

export type Frame =
  TableFrame | HomeFrame | ReplayFrame | PositionsFrame | RefusedFrame | AnswerFrame | TimeFrame | CheckFrame;
