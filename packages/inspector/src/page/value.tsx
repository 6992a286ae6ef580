import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { asText, count, isRecord } from "./format.ts";

const SHOWN = 20_000;

/** Characters that show as nothing, or reorder the text around them. Those that shape words and emoji are left. */
const UNSEEN = /\r(?!\n)|[[\p{Cc}\p{Default_Ignorable_Code_Point}\u2028\u2029]--[\t\n\r\p{Join_Control}]--\ufe0f]/gv;

const reveal = (text: string) => text.replace(UNSEEN, (one) => `\\u{${one.codePointAt(0)?.toString(16)}}`);

const CHANGES: Readonly<Record<string, string>> = { "+": "added", "-": "removed" };

/** Text as it is. A long one shows its start until the rest is asked for. */
export function Text({ text, diff }: { text: string; diff?: boolean }) {
  const [whole, setWhole] = useState(false);
  const cut = !whole && text.length > SHOWN;
  const shown = reveal(cut ? text.slice(0, SHOWN) : text);
  return (
    <>
      <pre>
        {diff ? shown.split(/(?<=\n)/).map((line) => <span class={CHANGES[line.charAt(0)]}>{line}</span>) : shown}
      </pre>
      {cut && (
        <button type="button" onClick={() => setWhole(true)}>
          Show all {count(text.length)} characters
        </button>
      )}
    </>
  );
}

/** A value. An object's fields stand apart, so that code and prose keep their lines. */
export function Value({ value }: { value: unknown }) {
  const fields = isRecord(value) ? Object.entries(value) : [];
  if (fields.length === 0 || fields.length > 40) return <Text text={asText(value, 2)} />;
  return (
    <dl class="fields">
      {fields.map(([name, item]) => {
        const text = asText(item, 2);
        return (
          <div key={name} class={text.length > 40 || text.includes("\n") ? "long" : undefined}>
            <dt>{reveal(name)}</dt>
            <dd>
              <Text text={text} diff={name === "diff"} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** A value under a heading, if there is one. */
export const Titled = ({ title, value }: { title: string; value: unknown }) =>
  value === undefined || value === "" ? null : (
    <section>
      <h3>{title}</h3>
      <Value value={value} />
    </section>
  );

/** A disclosure whose content is made only once it is open. */
export function Fold(props: { summary: ComponentChildren; open?: boolean; children: () => ComponentChildren }) {
  const [open, setOpen] = useState(props.open ?? false);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {open && <div class="folded">{props.children()}</div>}
    </details>
  );
}

function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export const Problem = ({ text }: { text: string | undefined }) =>
  text ? (
    <p key={text} ref={bringIntoView} class="problem" role="alert">
      {text}
    </p>
  ) : null;

export const Badge = ({ status }: { status: string }) => (
  <span class={`badge ${status}`}>{status === "suspended" ? "waiting" : status}</span>
);
