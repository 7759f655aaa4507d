// The page's address: `club/SERVER/PATH`, under the site's own.

export const ROOT = new URL("club/", document.baseURI);

export interface Address {
  /** Empty at the club's bare address. */
  server: string;
  /** With its query. */
  path: string;
}

export function here(): Address {
  const [server = "", ...rest] = location.pathname.slice(ROOT.pathname.length).split("/");
  return { server, path: rest.join("/") + location.search };
}

export const urlOf = (path: string, server = here().server): string => `${ROOT}${server}/${path}`;

/** With `replaces`, Back does not return to the present address. */
export function go(url: string, replaces = false): void {
  history[replaces ? "replaceState" : "pushState"](null, "", url);
  if (!replaces) scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** A plain click on a link to another of the club's pages does not load the document again. */
export function followLink(event: MouseEvent): void {
  const url = (event.target as Element).closest("a")?.href;
  if (!url?.startsWith(ROOT.href) || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(url, url === location.href);
}
