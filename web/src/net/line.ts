// One WebSocket at a time to the bot. One that was dropped is not heard from again.
import type { Protocol } from "../protocol";

interface Listener {
  opened: (socket: WebSocket) => void;
  heard: (frame: Protocol["frame"]) => void;
  closed: () => void;
}

export class Line {
  socket: WebSocket | null = null;
  /** In a row. The wait before the next try grows with them. */
  failures = 0;
  private retry = 0;

  connect({ opened, heard, closed }: Listener): void {
    this.drop();
    const address = new URL("socket", location.href);
    address.protocol = location.protocol.replace("http", "ws");
    const mine = new WebSocket(address);
    this.socket = mine;
    mine.onopen = () => opened(mine);
    mine.onmessage = (event) => this.socket === mine && heard(JSON.parse(event.data));
    mine.onclose = () => this.socket === mine && closed();
  }

  drop(): void {
    const old = this.socket;
    this.socket = null;
    clearTimeout(this.retry);
    old?.close();
  }

  later(tryAgain: () => void): void {
    this.retry = setTimeout(tryAgain, Math.min(4000, 250 * 2 ** this.failures++) * (0.5 + Math.random()));
  }
}
