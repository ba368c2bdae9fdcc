import type { Content } from "./drawing.js";
import type { AnswerFrame, Button } from "./wire.js";

/** What a sheet shows. It is a function, so that an open sheet follows the table. Null closes it. */
export type Panel = () => { title?: string; content: Content } | null;

/** What a screen can ask of the page. */
export interface Page {
  /** Goes to a table or a replay or, with null, to the first screen. */
  look(table: string | null): void;
  /** Presses one of the server's buttons. */
  press(button: Pick<Button, "data" | "url">): void;
  /** The data of the button whose answer is awaited. */
  readonly pressed: string | null;
  /** Resolves to whether the move was made. */
  move(table: string, stamp: number, moves: string[]): Promise<boolean>;
  /** Sends a button's data, and resolves to what its answer holds. */
  tap(data: string): Promise<AnswerFrame["content"]>;
  /** Does what Telegram's back button does. */
  back(): void;
  open(panel: Panel): void;
  redraw(): void;
}
