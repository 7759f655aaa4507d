// The panel in which a person changes their settings.
import type { Settings } from "../protocol";
import { fitToScreen, keepSorted } from "../rack/arrangement";
import { state, update } from "../state";
import { remember } from "../storage";
import { say, type Word } from "../words";
import { request } from "./moves";

export function prefer(changes: Partial<Settings>): void {
  const settings = { ...state.settings, ...changes };
  state.settings = settings;
  remember("settings", JSON.stringify(settings));
  request({ type: "prefer", settings });
  if (changes.tile_size) fitToScreen();
  if (changes.keep_sorted) keepSorted();
  update();
}

interface Props<Name extends keyof Settings> {
  name: Name;
  title: Word;
  values: [Settings[Name], Word][];
}

const Setting = <Name extends keyof Settings>({ name, title, values }: Props<Name>) => (
  <div class="setting">
    <span id={`setting-${name}`}>{say(title)}</span>
    <fieldset class="switch" aria-labelledby={`setting-${name}`}>
      {values.map(([value, word]) => (
        <button
          type="button"
          key={word}
          aria-pressed={state.settings[name] === value}
          onClick={() => prefer({ [name]: value })}
        >
          {say(word)}
        </button>
      ))}
    </fieldset>
  </div>
);

const ON_OFF: [boolean, Word][] = [
  [false, "off"],
  [true, "on"],
];
const SPEEDS: [Settings["speed"], Word][] = [
  ["slow", "slow"],
  ["normal", "normal"],
  ["fast", "fast"],
];
const SIZES: [Settings["tile_size"], Word][] = [
  ["small", "small"],
  ["normal", "normal"],
  ["large", "large"],
];

export const SettingsPanel = () => (
  <>
    <Setting name="speed" title="speed" values={SPEEDS} />
    <p class="notes">{say("speedNote")}</p>
    <Setting name="keep_sorted" title="keepSorted" values={ON_OFF} />
    <Setting name="double_tap" title="doubleTap" values={ON_OFF} />
    <Setting name="tile_size" title="tileSize" values={SIZES} />
    <Setting name="sound" title="sound" values={ON_OFF} />
  </>
);
