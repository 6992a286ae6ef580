/** A STAND-IN FOR SIGN-IN: each half of the page just says who it is. */
export const headersOf = (user: string) => ({ "x-pretend-user": user });

/** A GET of the JSON API or, with a body, a POST. */
export const request = (user: string, path: string, body?: object) =>
  fetch(`/api${path}`, {
    headers: { ...headersOf(user), "content-type": "application/json" },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
