// The pad's socket. It reconnects, and sends the kept entries in order, one at a time.
import type { Protocol } from "../protocol";
import { loadWords } from "../words";
import { type Draft, padId, recall, remember, state, update } from "./state";

const PING_EVERY = 4000;
const OPENING = 1;
const PRESSING = 2;
const WRITING = 3;

let socket: WebSocket | null = null;
let link = location.hash.slice(1, 100) || null;
let session = recall("session");
let sending: string | null = null;
let hasHeard = true;
let failures = 0;
let retry = 0;

function send(message: Protocol["wish"]): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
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
    failures = 0;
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

function drop(): void {
  const old = socket;
  socket = null;
  sending = null;
  clearTimeout(retry);
  old?.close();
}

function end(why: typeof state.link): void {
  drop();
  update({ link: why });
}

function lose(): void {
  end("lost");
  retry = setTimeout(connect, Math.min(4000, 250 * 2 ** failures++) * (0.5 + Math.random()));
}

function connect(): void {
  drop();
  const address = new URL("socket", location.href);
  address.protocol = location.protocol.replace("http", "ws");
  const mine = new WebSocket(address);
  socket = mine;
  hasHeard = true;
  mine.onopen = () => send({ type: "hello", link, session, language: navigator.language.slice(0, 35), page: "pad" });
  mine.onmessage = (event) => {
    if (socket !== mine) return;
    hasHeard = true;
    hear(JSON.parse(event.data));
  };
  mine.onclose = () => socket === mine && lose();
}

export function open(): void {
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.hash && location.reload());
  addEventListener("offline", () => socket && lose());
  addEventListener("online", () => state.link === "lost" && connect());
  // Without signal a socket can look open and be dead.
  setInterval(() => {
    if (socket && !hasHeard) lose();
    else if (socket) {
      hasHeard = false;
      send({ type: "ping" });
    }
  }, PING_EVERY);
  if (link || session) connect();
  else end("ended");
}
