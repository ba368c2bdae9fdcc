// What bot/sandbox/page.py sends and takes, and what the page's parts hand each other.

export type ChatName = "group" | "friends" | "dm";

export interface View extends Record<ChatName, Chat> {
  version: number;
  bot: { name: string; username: string; description: string };
  first_commands: string[];
  me: number;
  users: User[];
}

export interface User {
  id: number;
  name: string;
  language: string | null;
  admin: boolean;
  incoming: number[];
}

export interface Chat {
  id: number;
  title: string;
  members: number;
  has_bot: boolean;
  menu: { command: string; description: string }[];
  menu_app: string | null;
  messages: Message[];
}

export interface Message {
  id: number;
  sender: { id: number; name: string; is_bot: boolean };
  via: string | null;
  date: number;
  text: string;
  entities: Entity[];
  keyboard: Button[][];
  service: { new_chat_members?: { first_name: string }[]; left_chat_member?: { first_name: string } } | null;
  reply: { name: string; text: string } | null;
  photo: { url: string; width: number; height: number } | null;
  document: { url: string; name: string; size: number } | null;
}

export interface Entity {
  type: string;
  offset: number;
  length: number;
  url?: string;
  unix_time?: number;
  date_time_format?: string;
}

export interface Button {
  text: string;
  data: string | null;
  url: string | null;
  app: string | null;
  style: string | null;
  disabled: boolean;
  query: string | null;
  here: boolean;
}

export interface Action {
  do: "say" | "command" | "follow" | "tap" | "query" | "choose" | "open-button" | "open-menu" | "open-link";
  text: string;
  message?: number;
  result?: string;
  theme?: Record<string, string>;
}

export interface InlineResult {
  id: string;
  title: string;
  description: string;
}

export interface Answer {
  text?: string;
  alert?: boolean;
  url?: string | null;
  unanswered?: boolean;
  results?: InlineResult[];
  address?: string;
}

/** What the page does for its panes. `act` gives null if the action was refused. */
export interface Handlers {
  act(chat: ChatName, action: Action): Promise<Answer | null>;
  launch(chat: ChatName, action: Action): void;
  open(url: string, chat: ChatName): void;
  ask(query: string, chat?: ChatName): void;
  alert(text: string): void;
  start(): void;
}

/** What a pane does for its messages. */
export interface Actions {
  open(url: string): void;
  launch(message: number, address: string): void;
  reply(message: number, text: string): void;
  ask(query: string, here: boolean): void;
  command(text: string): void;
  tap(message: number, data: string): Promise<void>;
}
