// The fragment of the page's URL: it brings the token, and names the open thread.
const TOKEN = "harness.token";

/** The token of this tab, if it has been given one. */
export const token = (): string | null => sessionStorage.getItem(TOKEN);

export const keepToken = (value: string): void => sessionStorage.setItem(TOKEN, value);

/** Takes the token out of the address bar, and gives the id of the thread to show. */
export function readAddress(): string | undefined {
  // A plus sign in a token is not a space.
  const fields = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const given = fields.get("token");
  const id = fields.get("thread") ?? undefined;
  if (given !== null) {
    keepToken(given);
    history.replaceState(null, "", location.pathname + location.search + (id ? linkTo(id) : ""));
  }
  return id;
}

/** A link to a thread, or to a new one. */
export const linkTo = (id?: string): string => (id ? `#thread=${encodeURIComponent(id)}` : "#");

export const goTo = (id?: string): void => location.assign(linkTo(id));
