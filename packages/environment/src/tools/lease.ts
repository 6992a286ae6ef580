import { type ShellProcess, sleep } from "@harness/core";
import { type LeasingShell, lease, type ShellLease } from "../extensions.ts";

const GRACE_MS = 2000;

async function end(process: ShellProcess): Promise<void> {
  await process.signal("SIGTERM");
  const over = new AbortController();
  await Promise.race([process.exit, sleep(GRACE_MS, over.signal)]).finally(() => over.abort());
  await process.signal("SIGKILL");
}

/** A lease on a shell, by the adapter's own means or else through its plain operations. */
export function leaseOf(shell: LeasingShell): ShellLease {
  const own = shell[lease]?.();
  if (own) return own;
  const unsettled = new Set<ShellProcess>();
  let adopted = false;
  return {
    async start(command, options) {
      const process = await shell.start(command, options);
      if (!shell.kept) unsettled.add(process);
      return process;
    },
    async adopt() {
      const kept = adopted ? undefined : await shell.kept?.();
      adopted = true;
      return kept ?? [];
    },
    settle: (process) => void unsettled.delete(process),
    async release() {
      // An adapter may refuse to signal a process that has gone.
      await Promise.allSettled([...unsettled].map(end));
    },
  };
}
