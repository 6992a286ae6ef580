// A STAND-IN FOR SIGN-IN. It believes whatever the caller says, so anyone who reaches the server is a supervisor.
// Replace this file with your own sessions before you serve anything beyond your machine.

/** The user that a request claims to come from. */
export function pretendSignIn({ headers }: Request) {
  const id = headers.get("x-pretend-user");
  return id ? { id } : undefined;
}

/** Keeps out the pages of a site whose name has been pointed at this machine. */
export const isLocal = ({ url }: Request) => ["127.0.0.1", "localhost"].includes(new URL(url).hostname);
