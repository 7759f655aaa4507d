// Calling a player back from their solo table, when a table with people is ready.

import { page, showPage } from "../net/socket";
import type { CallBack } from "../protocol";
import { state } from "../state";
import { Button } from "../ui/button";
import { chime } from "../ui/sound";
import { say } from "../words";
import { showBanner } from "./banner";
import { notify } from "./notification";

/** From the lessons, to the table that this page's session is for. */
function goBack(): void {
  callBack({ type: "call back", url: null });
  showPage("table");
}

export function callBack({ url }: CallBack): void {
  if (url) chime();
  notify("call-back", url ? say("tableIsReady") : null);
  showBanner(
    "call-back",
    url && (
      <>
        <span>{say("tableIsReady")}</span>
        {page !== "table" && url === state.welcome?.chat_url ? (
          <Button kind="gold" label={say("goToTable")} act={goBack} />
        ) : (
          <a class="press gold" href={url} target="_blank" rel="noreferrer">
            {say("goToTable")}
          </a>
        )}
      </>
    ),
  );
}
