/** A response whose body has yet to be read, from either transport. */
export interface Incoming {
  readonly headers: Pick<Headers, "get">;
  /**
   * Passes the body on as it arrives, and pauses while a promise from `onText` is pending. It resolves at the end, to the
   * error that broke the connection if one did. What `onText` throws closes the connection, and rejects.
   */
  read(onText: (text: string) => Promise<void> | undefined): Promise<unknown>;
}

/** A response of `fetch`. */
export function fromResponse({ headers, body }: Response, signal: AbortSignal): Incoming {
  return {
    headers,
    async read(onText) {
      if (!body) return undefined;
      const text = new TextDecoder();
      const reader = body.getReader();
      const cancel = () => void reader.cancel().catch(() => {});
      let broken: unknown;
      // A user's own fetch may not tie the body to the signal.
      signal.addEventListener("abort", cancel);
      try {
        while (!signal.aborted) {
          const chunk = await reader.read().catch((error: unknown) => void (broken = error));
          if (!chunk || chunk.done || signal.aborted) break;
          await onText(text.decode(chunk.value, { stream: true }));
        }
        return broken;
      } finally {
        signal.removeEventListener("abort", cancel);
        cancel();
      }
    },
  };
}

const MAX_ERROR_LENGTH = 2 ** 20;

/** The start of a body that is no event stream: its JSON, or else its text. */
export async function readError(incoming: Incoming): Promise<unknown> {
  let text = "";
  const collect = (more: string) => {
    if ((text += more).length > MAX_ERROR_LENGTH) throw new RangeError("That is enough.");
    return undefined;
  };
  await incoming.read(collect).catch(() => {});
  return jsonOrText(text);
}

/** A provider's report of an error, which need not be JSON. */
export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return text;
  }
}
