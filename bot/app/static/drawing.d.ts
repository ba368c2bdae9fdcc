// How a game is drawn. games/GAME/static has table.js, which exports `createDrawing`, table.css, and icon.svg for the
// first screen. A drawing is a function of frames and of `move`: it knows no socket, so a replay can feed it too.

import type { TableFrame } from "./wire.js";

/** Whatever lit-html renders: a template, a string, a list of them, or `nothing`. */
export type Content = unknown;

/** A table whose cards have been dealt. `own` is null for a spectator. A replay may add each seat's `open` view. */
export type Dealt<View = unknown> = TableFrame<View> & { cards: View; open?: View[] };

export interface Stage {
  /** Makes one or more steps of a turn. Resolves to whether they were made, after the frame that shows them. */
  move(...steps: string[]): Promise<boolean>;
  /** The steps that await their answer. Until then, another move is ignored. */
  readonly sending: string[] | null;
  /** Draws again after a local change, such as a selection. */
  redraw(): void;
  /** Opens a sheet in Telegram's colours. `content` is called again for each new frame. */
  open(title: string, content: () => Content): void;
}

export interface SeatSlots {
  /** A few words under the name, such as "7 cards". The viewer's own stand beside the prompt. */
  line: Content;
  /** What lies before a rival. */
  cards?: Content;
}

export interface Slots {
  /** Follows the game's name in the title bar, such as "7 of 15". */
  progress?: string;
  /** By seat. */
  seats: SeatSlots[];
  centre: Content;
  prompt: Content;
  hand?: Content;
  /** Elements of the class `button`. The bar keeps its height while it is empty, for a player. */
  actions?: Content;
}

export interface Drawing<View = unknown> {
  /** Takes a new frame, before it is drawn. `before` is null for the first. Several moves may lie between them. */
  update?(frame: Dealt<View>, before: Dealt<View> | null): void;
  draw(frame: Dealt<View>): Slots;
  /** Shows and announces what has happened, once a new frame has been drawn. */
  animate?(frame: Dealt<View>, before: Dealt<View> | null): void;
  /** Whether the table still shows the turn before its frame, as while bids turn over. It redraws when that ends. */
  isBehind?(): boolean;
  /** A seat's score in the result. `cards` is that seat's own last view. */
  score(cards: View, seat: number): Content;
  /** What that seat was left with, in one low row. */
  openHand?(cards: View, seat: number): Content;
  /** The last turn in words, for a replay, if the table does not say it. */
  lastTurn?(frame: Dealt<View>): string;
  /** The last turns, newest first, for a sheet in Telegram's colours. */
  history(frame: Dealt<View>): Content;
}

export type CreateDrawing<View = unknown> = (stage: Stage) => Drawing<View>;
