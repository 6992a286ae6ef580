import { useMemo, useState } from "preact/hooks";
import type { RecordedMessage, RecordedPart, RequestRecord } from "../records.ts";
import { gist } from "./format.ts";
import { rebuild } from "./requests.ts";
import { Fold, Text, Titled, Value } from "./value.tsx";

/** How many messages show at first: the new ones, and a few before them. */
const [MAX_NEW, BEFORE] = [40, 6];

function Part({ part }: { part: RecordedPart }) {
  const label =
    part.type === "tool_call" ? `calls ${part.name}` : part.type === "context" ? `context ${part.key}` : part.type;
  return (
    <>
      {part.type !== "text" && <p class="label">{label}</p>}
      {part.type === "tool_call" ? <Value value={part.input} /> : <Text text={part.text} />}
    </>
  );
}

function Message({ message, isNew, open }: { message: RecordedMessage; isNew: boolean; open: boolean }) {
  const { role, status, parts } = message;
  const start = parts.map((part) => (part.type === "tool_call" ? `→ ${part.name}` : gist(part.text))).join(" ");
  const isContext = role === "user" && parts.every(({ type }) => type === "context");
  const summary = (
    <>
      <b>{[role, status !== "ok" && status, isContext && "context"].filter(Boolean).join(" · ")}</b>
      <span class="gist">{start}</span>
      {isNew && <span class="badge new">new</span>}
    </>
  );
  return (
    <Fold summary={summary} open={open}>
      {() => parts.map((part) => <Part part={part} />)}
    </Fold>
  );
}

/** One request as the model got it, with what is new since the last turn marked. */
export function RequestView({ record, all }: { record: RequestRecord; all: ReadonlyMap<string, RequestRecord> }) {
  const request = useMemo(() => rebuild(record, all), [record]);
  const [shown, setShown] = useState(Math.min(record.messages.length, MAX_NEW) + BEFORE);
  if (!request) return <p class="hint">This request builds on one that is not among this thread's events.</p>;
  const { system, tools, options, messages } = request;
  const from = Math.max(0, messages.length - shown);
  const heading = (title: string, about: string, changed: unknown) => (
    <>
      <b>{title}</b>
      <span class="gist">{about}</span>
      {Boolean(changed && record.base) && <span class="badge new">changed</span>}
    </>
  );

  return (
    <section aria-label="What the model saw">
      <h3>What the model saw</h3>
      <Fold summary={heading("System", gist(system[0] ?? "none"), record.system)}>
        {() => system.map((block) => <Text text={block} />)}
      </Fold>
      <Fold summary={heading("Tools", tools.map(({ name }) => name).join(", ") || "none", record.tools)}>
        {() =>
          tools.map(({ name, description = "The provider's own tool. Its definition is not recorded.", input }) => (
            <Fold key={name} summary={heading(name, gist(description), false)}>
              {() => [<Text text={description} />, <Titled title="Input" value={JSON.stringify(input, null, 2)} />]}
            </Fold>
          ))
        }
      </Fold>
      <Fold summary={heading("Settings", gist(options), record.options)}>{() => <Value value={options} />}</Fold>
      {from > 0 && (
        <button type="button" onClick={() => setShown(shown * 8)}>
          Show earlier messages ({from})
        </button>
      )}
      {messages.slice(from).map((message, offset) => {
        const index = from + offset;
        const isNew = index >= record.kept;
        return <Message key={index} message={message} isNew={isNew} open={isNew && index >= messages.length - 3} />;
      })}
    </section>
  );
}
