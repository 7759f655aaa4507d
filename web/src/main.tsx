import { render } from "preact";
import "./ui/base.css";
import "./ui/tile.css";
import "./table/felt.css";
import "./table/plate.css";
import "./table/board.css";
import "./table/bar.css";
import "./rack/rack.css";
import "./table/panels.css";
import "./activity/activity.css";
import { Activity } from "./activity/activity";
import { isInIframe } from "./activity/iframe";
import { signIn } from "./activity/sign-in";
import { App } from "./app";
import { receive, resize } from "./net/receive";
import { open } from "./net/socket";
import { saveNow } from "./rack/arrangement";
import { pressKey } from "./rack/selection";
import { setRenderer, update } from "./state";
import { recall } from "./storage";
import { guardTap, noticeReplacement } from "./ui/double-tap";
import { allowSound } from "./ui/sound";
import { loadWords } from "./words";

const root = document.body.appendChild(document.createElement("div"));
setRenderer(() => {
  render(isInIframe ? <Activity /> : <App />, root);
  noticeReplacement();
});
addEventListener("click", guardTap, { capture: true });
addEventListener("resize", resize);
addEventListener("keydown", pressKey);
addEventListener("pagehide", saveNow);
allowSound();
if (isInIframe) signIn();
else
  loadWords(recall("language") ?? navigator.language).finally(() => {
    update();
    open(receive);
  });
