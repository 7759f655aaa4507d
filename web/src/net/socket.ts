// The WebSocket. It reconnects, and sends unanswered requests again where that is harmless.
import { isInIframe } from "../activity/iframe";
import type { Arrange, Hello, Ping, Protocol } from "../protocol";
import { state, update } from "../state";
import { recall, remember } from "../storage";
import { joiningChanges } from "./changes";
import { Line } from "./line";

export type ServerMessage = Protocol["frame"];
type WithoutId<ClientMessage> = ClientMessage extends unknown ? Omit<ClientMessage, "id"> : never;
export type Question = WithoutId<Exclude<Protocol["wish"], Hello | Ping | Arrange>>;

const PING_AFTER = 2500;
const SILENT_AFTER = 9000;
const PROBE_FOR = 1500;
/** A move carries its move number, so a second copy changes nothing. The others only look. */
const REPEATABLE = ["play", "plan", "sort", "hint", "review", "next hand", "prefer"];

interface Asked {
  message: Protocol["wish"];
  settle: (answer: ServerMessage | null) => void;
  sends: number;
}

const asked = new Map<number, Asked>();
const line = new Line();
let link: string | null = null;
let name: string | null = null;
const PAGES = ["daily", "daily101", "learn", "coached"] as const;
type Page = "table" | (typeof PAGES)[number];
export let page: Page = PAGES.find((name) => new URLSearchParams(location.search).has(name)) ?? "table";
let lastId = 0;
let heardAt = 0;
let receive: (frame: ServerMessage) => void = () => {};

/** False if there is no connection just now. */
export function send(message: Protocol["wish"]): boolean {
  const isOpen = state.link === "open" && line.socket?.readyState === WebSocket.OPEN;
  if (isOpen) line.socket?.send(JSON.stringify(message));
  return isOpen;
}

/** The answer, or null if there is nothing to say: the table's next message shows what came of it. */
export function ask(question: Question): Promise<ServerMessage | null> {
  return new Promise((settle) => {
    const id = ++lastId;
    const message = { ...question, id };
    asked.set(id, { message, settle, sends: Number(send(message)) });
  });
}

/** They were meant for what the page showed until now. */
function dropQuestions(): void {
  for (const question of asked.values()) question.settle(null);
  asked.clear();
}

function hear(frame: ServerMessage): void {
  if (frame.type === "welcome") {
    if (frame.session) remember("session", frame.session);
    link = null;
    hideLink();
    line.failures = 0;
    state.link = "open";
    for (const [id, question] of asked) {
      if (!question.sends || REPEATABLE.includes(question.message.type))
        question.sends += Number(send(question.message));
      else if (asked.delete(id)) question.settle(null);
    }
  }
  if (frame.type === "bye") {
    line.drop();
    update({ link: frame.why, panel: null });
    return;
  }
  if (frame.type === "name wanted") {
    line.drop();
    update({ link: frame.type, nameProblem: frame.problem });
    return;
  }
  if (frame.type === "moved") {
    remember("session", frame.session);
    dropQuestions();
    update({ panel: null });
    resume();
    return;
  }
  const id = "id" in frame && frame.type !== "table" && frame.type !== "daily" ? frame.id : null;
  const question = id === null ? undefined : asked.get(id);
  if (id !== null && question) {
    asked.delete(id);
    const wasMadeAlready = question.sends > 1 && frame.type === "declined" && frame.kind === "stale";
    question.settle(wasMadeAlready ? null : frame);
  } else receive(frame);
}

function lose(): void {
  line.drop();
  update({ link: state.welcome ? "lost" : "connecting" });
  line.later(connect);
}

function connect(): void {
  const whole = joiningChanges();
  heardAt = performance.now();
  line.connect({
    opened: (socket) => {
      const language = (recall("language") ?? navigator.language).slice(0, 35);
      const session = recall("session");
      const hello: Hello = { type: "hello", link, name, session, language, page, takes_changes: true };
      socket.send(JSON.stringify(hello));
    },
    heard: (frame) => {
      heardAt = performance.now();
      for (const each of whole(frame)) hear(each);
    },
    closed: lose,
  });
}

/** A link travels in the fragment, which no server sees, and is taken out of the address bar and the history. */
function hideLink(): void {
  if (location.hash && !isInIframe) history.replaceState(null, "", location.pathname + location.search);
}

/** A guest's stays until it is used, so that a reload or "open in browser" does not lose the invitation. */
function takeLink(): void {
  link = location.hash.slice(1, 100) || null;
  if (!link?.startsWith("guest.")) hideLink();
}

/** The address says which page is shown, so that a reload keeps it. Discord's iframe must keep its own address. */
export function showPage(wanted: Page): void {
  page = wanted;
  dropQuestions();
  if (!isInIframe) history.replaceState(null, "", wanted === "table" ? location.pathname : `?${wanted}`);
  update({ panel: null, table: undefined, learning: null, hint: null });
  resume();
}

export function giveName(given: string): void {
  name = given;
  connect();
}

/** After a dead link: go on with the session that this browser already has. */
export function resume(): void {
  link = null;
  update({ link: "connecting" });
  connect();
}

export function open(receiver: (frame: ServerMessage) => void): void {
  receive = receiver;
  if (!isInIframe) {
    takeLink();
    addEventListener("hashchange", () => location.hash && location.reload());
  }
  if (!link && !recall("session")) {
    update({ link: "no link" });
    return;
  }
  connect();
  let pingedAt = 0;
  setInterval(() => {
    const now = performance.now();
    // A hidden tab's timers are slow, so silence counts only from a ping that was really sent.
    const awaitsPong = pingedAt > heardAt;
    if (!line.socket) return;
    if (awaitsPong && now - pingedAt > SILENT_AFTER - PING_AFTER) lose();
    else if (!awaitsPong && now - heardAt > PING_AFTER) {
      pingedAt = now;
      send({ type: "ping" });
    }
  }, 500);
  for (const event of ["online", "pageshow"]) addEventListener(event, probe);
  document.addEventListener("visibilitychange", probe);
}

/** After a phone wakes, a socket can look open and be dead. */
function probe(): void {
  if (document.hidden) return;
  if (state.link === "lost" && !line.socket) connect();
  if (state.link !== "open") return;
  const [probed, sentAt] = [line.socket, performance.now()];
  send({ type: "ping" });
  setTimeout(() => line.socket === probed && line.socket && heardAt < sentAt && lose(), PROBE_FOR);
}
