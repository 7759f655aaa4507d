// Synthesised sounds: a tile's click, and a chime for one's turn.
import { state } from "../state";

let audio: AudioContext | null = null;

/** Browsers allow sound only after a touch or a key. */
export function allowSound(): void {
  const wake = () => {
    if (state.settings.sound) audio ??= new AudioContext();
    audio?.resume();
  };
  for (const event of ["pointerup", "keydown"]) addEventListener(event, wake, { capture: true });
}

function tone(pitch: number, volume: number, seconds: number, delay = 0): void {
  if (!state.settings.sound || audio?.state !== "running") return;
  const [source, gain, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + delay];
  source.frequency.value = pitch;
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  source.connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

export function click(): void {
  const variation = 0.9 + Math.random() * 0.2;
  tone(2300 * variation, 0.07, 0.025);
  tone(1150 * variation, 0.1, 0.045);
  tone(330, 0.08, 0.06);
}

export function chime(): void {
  tone(1319, 0.06, 0.5);
  tone(1760, 0.05, 0.7, 0.12);
}
