// The lists that the club's pages are made of.
import type { ClubLink, ClubRow, ClubSection } from "../protocol";
import { language } from "../words";
import { urlOf } from "./address";

/** A command in a sentence is set apart, so that it reads as something to type. */
const withCommands = (text: string) =>
  text
    .split(/((?<=^|[\s、。])\/[a-z]+(?: (?:join|play|free)\b)?)/)
    .map((part, at) => (at % 2 ? <kbd>{part}</kbd> : part));

const timeText = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

export function Links({ kind, links }: { kind: "tabs" | "switch" | "row"; links: ClubLink[] }) {
  if (!links.length) return null;
  return (
    <div class={kind}>
      {links.map(({ label, path, is_current }) => (
        <a key={path} class={kind === "row" ? "press" : ""} href={urlOf(path)} aria-current={is_current && "page"}>
          {label}
        </a>
      ))}
    </div>
  );
}

function Row({ row }: { row: ClubRow }) {
  const content = (
    <>
      {row.mark && <b class="mark">{row.mark}</b>}
      <span class="about">
        <b>
          <bdi>{row.title}</bdi>
        </b>
        {row.note && <small>{withCommands(row.note)}</small>}
        {row.at !== null && <small>{timeText(row.at)}</small>}
      </span>
      {row.figure && <b class="figure">{row.figure}</b>}
    </>
  );
  const href = row.path === null ? row.url : urlOf(row.path);
  return (
    <li class={row.is_mine ? "mine" : ""} data-player={row.player ?? undefined}>
      {href ? (
        <a href={href} class={row.url ? "away" : ""}>
          {content}
        </a>
      ) : (
        <div>{content}</div>
      )}
    </li>
  );
}

export function Section({ section: { title, rows, notes, empty, is_standings } }: { section: ClubSection }) {
  if (!rows.length && !notes.length && !empty) return null;
  return (
    <section class="card" data-standings={is_standings || undefined} style={{ "--rows": rows.length }}>
      {title && <h2>{title}</h2>}
      {notes.map((note) => (
        <p key={note}>{withCommands(note)}</p>
      ))}
      {rows.length ? (
        <ul>
          {rows.map((row, at) => (
            <Row key={at} row={row} />
          ))}
        </ul>
      ) : (
        empty && <p>{withCommands(empty)}</p>
      )}
    </section>
  );
}
