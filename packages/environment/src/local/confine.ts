import { createRequire } from "node:module";
import { homedir, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { ToolError, type Workspace } from "@harness/core";
import { isWithin } from "../mounts.ts";

const LIBRARY = "@anthropic-ai/sandbox-runtime";

/** While a command runs, the library guards these names in the host's working directory with empty files. */
const PLACEHOLDERS =
  ".bash_profile .bashrc .gitconfig .gitmodules .idea .mcp.json .profile .ripgreprc .vscode .zprofile .zshrc";

const libraryRoot = () => dirname(dirname(createRequire(import.meta.url).resolve(LIBRARY)));

const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

const unavailable = (why: string, cause?: unknown) =>
  new ToolError(`The command did not run, because it could not be confined: ${why}.`, { cause });

/** A script that runs `command` confined, and what to call once it has ended. It never falls back to running free. */
export async function confine(
  command: string,
  env: Readonly<Record<string, string>>,
  { mounts, files }: Workspace,
  scratch: string,
  { network = false, allowRead = [] }: { network?: boolean; allowRead?: readonly string[] },
): Promise<{ script: string; release(): void }> {
  const library = await import("@anthropic-ai/sandbox-runtime").catch((cause: unknown) => {
    throw unavailable(`the host must install ${LIBRARY}`, cause);
  });
  const { rgPath } = await import("@vscode/ripgrep");
  const { SandboxManager: sandbox } = library;
  const { errors } = await sandbox.checkDependenciesAsync({ command: rgPath });
  if (errors.length > 0) throw unavailable(errors.join(", "));

  const paths = mounts.map(({ path }) => path);
  const patterned = paths.find((path) => /[*?[\]]/.test(path));
  if (patterned) throw unavailable(`the path "${patterned}" would be read as a pattern`);
  const writable = mounts.filter((mount) => mount.writable).map(({ path }) => path);
  const temporary = join(scratch, "tmp");
  await files.mkdir(temporary);
  const own: Record<string, string> = { TMPDIR: temporary };
  if (writable.some((path) => isWithin(path, process.cwd()))) {
    // Otherwise `git add -A` takes the placeholders for the project's files.
    const excludes = join(scratch, "git-excludes");
    await files.write(excludes, new TextEncoder().encode(PLACEHOLDERS.replaceAll(" ", "\n")));
    own.GIT_CONFIG_PARAMETERS = quote(`core.excludesFile=${excludes}`);
  }

  // Variables such as BASH_ENV must take effect inside the sandbox only.
  const variables = Object.entries({ ...own, ...env }).map(([name, value]) => quote(`${name}=${value}`));
  const inner = `exec env -- ${variables.join(" ")} bash --norc -c -- ${quote(command)}`;
  // The library's own configuration is one for the whole process, so it is left unset and each command brings its own.
  const script = await sandbox
    .wrapWithSandbox(inner, "bash", {
      ...(!network && { network: { allowedDomains: [], deniedDomains: [] } }),
      filesystem: {
        denyRead: [homedir(), tmpdir(), dirname(scratch)],
        // The library starts a helper from its own directory, inside the sandbox.
        allowRead: [...paths, ...allowRead.map((path) => resolve(path)), libraryRoot(), process.execPath],
        allowWrite: writable,
        denyWrite: paths.filter((path) => !writable.includes(path) && writable.some((other) => isWithin(other, path))),
      },
    })
    .catch((cause: unknown) => {
      throw unavailable(String(Object(cause).message), cause);
    });
  return { script, release: () => sandbox.cleanupAfterCommand() };
}
