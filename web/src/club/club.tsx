// The club's frame: it loads the page at the present address, and keeps a live one fresh.
import { useEffect, useState } from "preact/hooks";
import type { ClubPage, ClubRefusal } from "../protocol";
import { Logo } from "../ui/logo";
import { say } from "../words";
import { followLink, go, here, urlOf } from "./address";
import { Chart } from "./chart";
import { Links, Section } from "./lists";
import { Replay } from "./replay";
import { type Answer, arrive, ask, signInAt, signOut } from "./session";
import { loadClubWords, tell } from "./words";

const REFRESH_AFTER = 5000;

type Shown = ClubPage | ClubRefusal;

const reload = () => go(location.href, true);

/** `isStale` while a live page cannot be refreshed. */
function useShown(): [shown: Shown | null, isStale: boolean] {
  const [shown, setShown] = useState<Shown | null>(null);
  const [isStale, setStale] = useState(false);
  useEffect(() => {
    let [latest, timer] = [0, 0];
    const answerHere = async (): Promise<Answer> => {
      const answer = (await arrive()) ?? (await ask(here().path));
      await loadClubWords(answer.type === "page" ? answer.language : navigator.language);
      return answer;
    };
    const load = async (isRefresh = false) => {
      const mine = ++latest;
      clearTimeout(timer);
      const again = () => {
        timer = setTimeout(() => (document.hidden ? again() : load(true)), REFRESH_AFTER);
      };
      const answer = await answerHere().catch(
        (): ClubRefusal => ({ type: "refusal", why: "try again", text: tell("noAnswer"), sign_in: null }),
      );
      if (mine !== latest || (answer.type !== "page" && answer.type !== "refusal")) return;
      const hasFailed = answer.type === "refusal" && answer.why === "try again";
      setStale(hasFailed && isRefresh);
      if (!(hasFailed && isRefresh)) setShown(answer);
      if (hasFailed || (answer.type === "page" && answer.is_live)) again();
    };
    addEventListener("popstate", () => load());
    addEventListener("click", followLink);
    load();
  }, []);
  return [shown, isStale];
}

function Refusal({ refusal: { why, text, sign_in } }: { refusal: ClubRefusal }) {
  return (
    <main class="club">
      <section class="felt lobby">
        <Logo />
        <h1>{tell("club") || "Okey"}</h1>
        <p role="status">{text || tell("notFound")}</p>
        {sign_in && (
          <button type="button" class="press gold large" onClick={() => signInAt(sign_in)}>
            {tell("signIn")}
          </button>
        )}
        {why === "try again" && (
          <button type="button" class="press" onClick={reload}>
            {tell("tryAgain") || "↻"}
          </button>
        )}
        {why === "not found" && (
          <a class="press" href={urlOf("")}>
            {tell("home")}
          </a>
        )}
      </section>
    </main>
  );
}

function Page({ page, isStale }: { page: ClubPage; isStale: boolean }) {
  useEffect(() => {
    document.title = [page.title, page.club || say("okey")].join(" · ");
  }, [page.title, page.club]);
  return (
    <div class={page.is_for_television ? "frame television" : "frame"}>
      <header>
        <b class="name">{page.club || say("okey")}</b>
        {page.is_signed_in ? (
          <button type="button" class="quiet" onClick={() => signOut().then(reload)}>
            {tell("signOut")}
          </button>
        ) : (
          page.club && (
            <a class="quiet" href={urlOf("")}>
              {tell("forMembers")}
            </a>
          )
        )}
      </header>
      {page.tabs.length > 0 && (
        <nav class="wood">
          <Links kind="tabs" links={page.tabs} />
        </nav>
      )}
      <main class="club">
        <h1>
          <bdi>{page.title}</bdi>
        </h1>
        {isStale && <p role="status">{say("lost")}</p>}
        {page.switches.map((links, at) => (
          <Links key={at} kind="switch" links={links} />
        ))}
        {page.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {page.chart && <Chart key={page.chart} path={page.chart} />}
        {page.replay && <Replay replay={page.replay} title={page.title} />}
        <div class="sections">
          {page.sections.map((section, at) => (
            <Section key={at} section={section} />
          ))}
        </div>
        <Links kind="row" links={page.more} />
      </main>
    </div>
  );
}

export function Club() {
  const [shown, isStale] = useShown();
  if (!shown) return null;
  return shown.type === "page" ? <Page page={shown} isStale={isStale} /> : <Refusal refusal={shown} />;
}
