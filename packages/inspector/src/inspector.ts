import { hash } from "node:crypto";
import { extname } from "node:path";
import { FOLDER, importMap, loadAssets } from "./assets.ts";

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Harness inspector</title>
<link rel="icon" href="${FOLDER}icon.svg">
<link rel="stylesheet" href="${FOLDER}style.css">
<script type="importmap">${importMap}</script>
<script type="module" src="${FOLDER}page/main.js"></script>
<body></body>
</html>
`;

const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${hash("sha256", importMap, "base64")}'`,
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // With no policy allowed, no text can become markup.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
];

const HEADERS = {
  "content-security-policy": POLICY.join("; "),
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cache-control": "no-cache",
};

const TYPES: Readonly<Record<string, string>> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * A handler that serves the inspector's page, under any path that ends in a slash. The page holds no data: it calls the
 * JSON API of `@harness/server` at `api/` beside it, with the bearer token that `#token=` in its URL gives.
 */
export function inspector(): (request: Request) => Promise<Response> {
  let assets: Promise<Map<string, string>> | undefined;

  return async ({ method, url }) => {
    const respond = (status: number, body: string, type = "text/plain", more = {}) =>
      new Response(method === "HEAD" ? null : body, {
        status,
        headers: { ...HEADERS, "content-type": `${type}; charset=utf-8`, ...more },
      });
    if (method !== "GET" && method !== "HEAD") return respond(405, "Use GET.", undefined, { allow: "GET, HEAD" });

    const { pathname } = new URL(url);
    const [, path] = pathname.split(`/${FOLDER}`);
    if (path !== undefined) {
      const text = (await (assets ??= loadAssets())).get(path);
      if (text !== undefined) return respond(200, text, TYPES[extname(path)]);
    } else if (pathname.endsWith("/")) return respond(200, PAGE, "text/html");
    else if (!extname(pathname)) return respond(307, "", undefined, { location: `./${pathname.split("/").at(-1)}/` });
    return respond(404, "There is no such file.");
  };
}
