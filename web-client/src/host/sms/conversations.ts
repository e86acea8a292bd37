import { type Signal, signal } from "@preact/signals";

const KEPT = 60;

export interface Bubble {
  id: string;
  text: string;
  /** Sent by the phone, not to it. */
  own: boolean;
}

export interface Conversation {
  bubbles: Bubble[];
  seat?: number;
}

/** They outlast the console's tabs, but not the page. */
const conversations = new Map<string, Signal<Conversation>>();
let made = 0;

export function conversationOf(room: string, phone: string): Signal<Conversation> {
  const key = `${room} ${phone}`;
  const conversation = conversations.get(key) ?? signal<Conversation>({ bubbles: [] });
  conversations.set(key, conversation);
  return conversation;
}

/** A bubble with an `id` shows once, however often it is added. */
export function add(to: Signal<Conversation>, text: string, own: boolean, id = `#${made++}`) {
  const { bubbles } = to.peek();
  if (bubbles.some((bubble) => bubble.id === id)) return;
  to.value = { ...to.peek(), bubbles: [...bubbles, { id, text, own }].slice(-KEPT) };
}
