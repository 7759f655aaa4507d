import { render } from "preact";
import "./pad.css";
import { loadWords, say } from "../words";
import { HandForm } from "./form";
import { Sheet } from "./sheet";
import { open } from "./socket";
import { setRenderer, state, update } from "./state";

function linkText(): string {
  const { link } = state;
  if (link === "open") return "";
  if (link === "connecting" || link === "lost") return say(link);
  if (link === "too many tabs") return say("tooManyTabs");
  return `${say(link === "dead link" ? "deadLink" : "ended")} ${say("padLink")}`;
}

function Pad() {
  const { sheet, draft } = state;
  return (
    <main>
      <h1>{sheet?.title ?? "Yazboz"}</h1>
      <p class="link" role="status">
        {linkText()}
      </p>
      {sheet && (draft ? <HandForm sheet={sheet} draft={draft} /> : <Sheet sheet={sheet} />)}
    </main>
  );
}

setRenderer(() => render(<Pad />, document.body));
loadWords(navigator.language).finally(() => {
  update();
  open();
});
