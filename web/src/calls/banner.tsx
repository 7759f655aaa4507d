// A strip over the top of the page, with one thing to press.

import { type ComponentChild, render } from "preact";
import { Icon } from "../ui/icons";
import { say } from "../words";
import "./banner.css";

const holders = new Map<string, HTMLElement>();

/** With null, the banner of that name goes. */
export function showBanner(name: string, content: ComponentChild): void {
  const holder = holders.get(name) ?? document.body.appendChild(document.createElement("div"));
  holders.set(name, holder);
  render(
    content && (
      <div class={`call-banner ${name}`} role="alert">
        {content}
        <button type="button" class="tool" aria-label={say("close")} onClick={() => showBanner(name, null)}>
          <Icon name="close" />
        </button>
      </div>
    ),
    holder,
  );
}
