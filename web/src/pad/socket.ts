// The pad's socket. It reconnects, and sends the kept entries in order, one at a time.
import { Line } from "../net/line";
import type { Protocol } from "../protocol";
import { loadWords } from "../words";
import { type Draft, padId, recall, remember, state, update } from "./state";

const PING_EVERY = 4000;
const OPENING = 1;
const PRESSING = 2;
const WRITING = 3;

const line = new Line();
let link = location.hash.slice(1, 100) || null;
let session = recall("session");
let sending: string | null = null;
let hasHeard = true;

function send(message: Protocol["wish"]): void {
  if (line.socket?.readyState === WebSocket.OPEN) line.socket.send(JSON.stringify(message));
}

export const undo = (stamp: number): void => send({ type: "pad undo", id: PRESSING, stamp });
export const finish = (revision: number): void => send({ type: "pad finish", id: PRESSING, revision });

/** One that was refused holds up those behind it, until its owner has decided. */
function sendNext(): void {
  const [next] = state.unsent;
  if (!next || next.problem || sending || state.link !== "open") return;
  const { number, stamp, entry, key } = next;
  sending = key;
  send({ type: "pad hand", id: WRITING, number, stamp, entry, key });
}

export function setUnsent(unsent: Draft[]): void {
  update({ unsent });
  sendNext();
}

function answered(problem: string | null): void {
  const key = sending;
  sending = null;
  setUnsent(state.unsent.flatMap((draft) => (draft.key !== key ? [draft] : problem ? [{ ...draft, problem }] : [])));
}

function hear(frame: Protocol["frame"]): void {
  if (frame.type === "welcome") {
    session = frame.session ?? session;
    remember("session", session);
    link = null;
    line.failures = 0;
    send({ type: "pad", id: OPENING, pad: padId });
    loadWords(frame.language).then(() => update());
  } else if (frame.type === "pad") {
    update({ sheet: frame, link: "open" });
    sendNext();
  } else if (frame.type === "done" || frame.type === "declined") {
    const problem = frame.type === "declined" ? frame.text : null;
    if (frame.id === WRITING) answered(problem);
    else if (frame.id === OPENING && problem) end("ended");
    else update({ notice: problem ?? "" });
  } else if (frame.type === "moved") end("ended");
  else if (frame.type === "bye" && frame.why === "dead link" && session) {
    link = null;
    connect();
  } else if (frame.type === "bye") end(frame.why);
}

function end(why: typeof state.link): void {
  line.drop();
  sending = null;
  update({ link: why });
}

function lose(): void {
  end("lost");
  line.later(connect);
}

function connect(): void {
  sending = null;
  hasHeard = true;
  line.connect({
    opened: () => send({ type: "hello", link, session, language: navigator.language.slice(0, 35), page: "pad" }),
    heard: (frame) => {
      hasHeard = true;
      hear(frame);
    },
    closed: lose,
  });
}

export function open(): void {
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.hash && location.reload());
  addEventListener("offline", () => line.socket && lose());
  addEventListener("online", () => state.link === "lost" && connect());
  // Without signal a socket can look open and be dead.
  setInterval(() => {
    if (line.socket && !hasHeard) lose();
    else if (line.socket) {
      hasHeard = false;
      send({ type: "ping" });
    }
  }, PING_EVERY);
  if (link || session) connect();
  else end("ended");
}
