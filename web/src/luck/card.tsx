// The review's card: what the tiles and the player's own choices did in the match.
import { openPosition } from "../learn/menu";
import { showPage } from "../net/socket";
import type { LuckCard } from "../protocol";
import { update } from "../state";
import { request } from "../table/moves";
import { Button } from "../ui/button";
import { ServerText } from "../ui/server-text";
import { say } from "../words";

/** Kept here, since the card is not drawn while a move of the review is looked at. */
const shared = new WeakSet<LuckCard>();

export function Luck({ card, table }: { card: LuckCard; table: number }) {
  const isShared = shared.has(card);
  const share = async () => {
    if ((await request({ type: "share luck", table }))?.type === "done") shared.add(card);
    update();
  };
  const practise = () => {
    showPage("learn");
    openPosition(card.drill ?? "");
  };
  return (
    <section class="card" data-luck aria-label={card.title}>
      <span>{card.title}</span>
      <b>{card.verdict}</b>
      {card.details.map((line) => (
        <span key={line}>
          <ServerText text={line} okey="" />
        </span>
      ))}
      <div class="row">
        {card.may_share && !isShared && <Button label={say("shareLuck")} act={share} />}
        {isShared && <span role="status">✓ {say("luckIsShared")}</span>}
        {card.drill && <Button label={say("drills")} act={practise} />}
      </div>
    </section>
  );
}
