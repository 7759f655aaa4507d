// Calling a player back from their solo table, when a table with people is ready.

import type { CallBack } from "../protocol";
import { chime } from "../ui/sound";
import { say } from "../words";
import { showBanner } from "./banner";
import { notify } from "./notification";

export function callBack({ url }: CallBack): void {
  if (url) chime();
  notify("call-back", url ? say("tableIsReady") : null);
  showBanner(
    "call-back",
    url && (
      <>
        <span>{say("tableIsReady")}</span>
        <a class="press gold" href={url} target="_blank" rel="noreferrer">
          {say("goToTable")}
        </a>
      </>
    ),
  );
}
