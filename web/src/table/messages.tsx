// All that the page says during play. It has a place of its own in the layout, so it never lies over the table.

import type { ComponentChildren } from "preact";
import { state } from "../state";
import { ServerText } from "../ui/server-text";
import { say } from "../words";
import { remarkWithoutPlate } from "./talk";

interface Props {
  /** What to do now. Anything else that there is to say takes its place. */
  prompt?: string;
  hint?: ComponentChildren;
  lesson?: ComponentChildren;
}

/** One thing at a time: a refusal, a lost connection, a hint, news, a lesson, or the prompt. */
export function Messages({ prompt, hint, lesson }: Props) {
  const refusal = state.panel ? null : state.toast;
  const news = state.link === "lost" ? say("lost") : hint ? "" : state.notices.join("\n") || remarkWithoutPlate();
  const urgent = refusal || news;
  return (
    <div class="messages" tabIndex={hint || refusal ? 0 : undefined}>
      <p role="alert" class="refusal">
        <ServerText text={refusal} />
      </p>
      <p role="status" class="news">
        {refusal ? "" : news}
      </p>
      {!urgent && (hint || lesson)}
      {prompt && (
        <p class={urgent || hint || lesson ? "prompt unseen" : "prompt"} aria-live="polite">
          <ServerText text={prompt} />
        </p>
      )}
    </div>
  );
}
