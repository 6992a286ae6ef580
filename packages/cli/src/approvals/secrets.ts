// Files that usually hold secrets. What a tool reads reaches the provider and the saved thread, so these stay closed.
import { AsyncLocalStorage } from "node:async_hooks";
import { join } from "node:path";
import { type Files, ToolError } from "@harness/core";
import { realPathOf } from "../agent/workspace.ts";

const NAMES = [
  /(^|\/)\.env([._-][^/]*)?~?$|\.env$|(^|\/)\.(envrc|dev\.vars)$/,
  /(^|\/)id_(rsa|dsa|ecdsa|ed25519)[^/]*$|\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx)$/,
  /(^|\/)\.(npmrc|yarnrc\.yml|netrc|pypirc|pgpass|my\.cnf|htpasswd|git-credentials|vault-token|\w+_history)$/,
  /(^|[/._-])(secrets?|credentials?|service[_-]?account|mcp)([._-][^/]*)?\.(json|ya?ml|toml|ini|txt)$/,
  /(^|\/)\.?(secrets?|credentials)$|\.(tfvars|tfstate)(\.json|\.backup)?$/,
  /(^|\/)\.(ssh|aws|gnupg|kube|azure|config\/(gcloud|gh))\/|(^|\/)\.docker\/config\.json$/,
];
const PUBLIC = /[._-](example|sample|template|dist)(\.\w+)?$|\.pub$/;

/** Whether a file's name is one that secrets are usually kept under. */
export function isSecretName(path: string): boolean {
  const lower = path.toLowerCase();
  return !PUBLIC.test(lower) && NAMES.some((name) => name.test(lower));
}

/** Whether a path has such a name, or is a link to a file that has. */
export const isSecret = async (files: Files, path: string): Promise<boolean> =>
  isSecretName(path) || isSecretName((await realPathOf(files, path)) ?? "");

const opened = new AsyncLocalStorage<boolean>();

/** Runs a call that the user has allowed, and that may therefore read such files. */
export const readingSecrets = <T>(work: () => T): T => opened.run(true, work);

/** The same files, with those closed outside `readingSecrets`. A folder's search leaves them out. */
export function withSecretsClosed(files: Files): Files {
  async function check(path: string): Promise<void> {
    if (!opened.getStore() && (await isSecret(files, path)))
      throw new ToolError(`"${path}" may hold secrets, so it was not read. Use view, which asks the user.`);
  }
  async function* search(...[path, query]: Parameters<NonNullable<Files["search"]>>) {
    if ((await files.stat(path))?.kind === "file") await check(path);
    const real = (await realPathOf(files, path)) ?? path;
    for await (const found of files.search?.(path, query) ?? [])
      if (!found.path || !isSecretName(join(real, found.path))) yield found;
  }
  return {
    ...files,
    read: async (path, range) => (await check(path), files.read(path, range)),
    ...(files.search && { search }),
  };
}
