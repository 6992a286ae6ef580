import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAction } from "./hooks.ts";
import { Problem } from "./value.tsx";

/** What has been typed and not sent, by thread. */
const drafts = new Map<string | undefined, string>();

const PLACEHOLDERS: Readonly<Record<string, string>> = {
  running: "Steer the run",
  suspended: "Queue a message",
};

interface ComposerProps {
  readonly id?: string;
  readonly status?: string;
  readonly send: (content: string, whenBusy: "steer" | "queue") => Promise<unknown>;
}

/** Where a message is written. It stays there until the server has it. */
export function Composer({ id, status = "idle", send }: ComposerProps) {
  const { act, problem } = useAction();
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(drafts.get(id) ?? "");
  const running = status === "running";
  useLayoutEffect(() => {
    if (document.activeElement === document.body || !id) field.current?.focus();
  }, []);

  function write(value: string): void {
    drafts.set(id, value);
    setText(value);
  }
  function submit(event: Event, whenBusy: "steer" | "queue" = running ? "steer" : "queue"): void {
    event.preventDefault();
    const content = drafts.get(id);
    if (!content?.trim()) return;
    act(async () => {
      await send(content, whenBusy);
      write(drafts.get(id)?.replace(content, "") ?? "");
    });
  }
  return (
    <form class="composer" onSubmit={submit}>
      <Problem text={problem} />
      <textarea
        ref={field}
        id="message"
        rows={1}
        aria-label="Message"
        placeholder={PLACEHOLDERS[status] ?? "Message the agent"}
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
      />
      {running && (
        <button type="button" title="Send it when the run has ended" onClick={(event) => submit(event, "queue")}>
          Queue
        </button>
      )}
      <button type="submit" class="primary">
        {running ? "Steer" : "Send"}
      </button>
    </form>
  );
}
