import { render } from "preact";
import "./styles/base.css";
import "./styles/tile.css";
import "./styles/felt.css";
import "./styles/rack.css";
import "./styles/panels.css";
import "./styles/activity.css";
import { isFramed } from "./activity/frame";
import { signIn } from "./activity/signing";
import { Activity } from "./activity/view";
import { saveNow } from "./arranging";
import { guardTap, noticeReplacement } from "./double-tap";
import { recall } from "./memory";
import { receive, resize } from "./receive";
import { open } from "./socket";
import { allowSound } from "./sound";
import { drawWith, update } from "./state";
import { pressKey } from "./tapping";
import { App } from "./view/app";
import { loadWords } from "./words";

const root = document.body.appendChild(document.createElement("div"));
drawWith(() => {
  render(isFramed ? <Activity /> : <App />, root);
  noticeReplacement();
});
addEventListener("click", guardTap, { capture: true });
addEventListener("resize", resize);
addEventListener("keydown", pressKey);
addEventListener("pagehide", saveNow);
allowSound();
if (isFramed) signIn();
else
  loadWords(recall("language") ?? navigator.language).finally(() => {
    update();
    open(receive);
  });
