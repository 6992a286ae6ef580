import type { Json } from "@harness/core";
import { checkItemCount } from "@harness/provider-kit";

/** A piece of a tool call. Servers omit, blank and repeat every one of these fields. */
export interface CallFragment {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: Json } | null;
  extra_content?: Json;
}

/** A call as far as it has arrived. `key` is unique within the response. */
export interface GrowingCall {
  readonly key: string;
  readonly index: number | undefined;
  id: string;
  name: string;
  arguments: string;
  /** Its last fragment ended in a closing brace. */
  mayBeWhole: boolean;
  extra?: Json;
}

function isWhole(call: GrowingCall): boolean {
  try {
    return call.mayBeWhole && JSON.parse(call.arguments) !== undefined;
  } catch {
    return false;
  }
}

/** The call that a fragment continues, or `undefined` if it opens a new one. */
function continued(calls: readonly GrowingCall[], fragment: CallFragment, text: string): GrowingCall | undefined {
  const { index, id } = fragment;
  const name = fragment.function?.name;
  const atIndex = (call: GrowingCall) => index == null || call.index === index;
  const byId = id ? calls.findLast((call) => call.id === id && (atIndex(call) || !name)) : undefined;
  const call = byId ?? calls.findLast(atIndex);
  if (!call || !name || !call.name) return call;
  if (name !== call.name || (id && call.id && id !== call.id)) return undefined;
  if (id && id === call.id) return call;
  // With the same name and no id, only a second object after a whole one tells two calls apart.
  return text.startsWith("{") && isWhole(call) ? undefined : call;
}

/** Adds a fragment to its call. Only arguments append: an id or a name is set once. */
export function addFragment(calls: GrowingCall[], fragment: CallFragment): { call: GrowingCall; text: string } {
  const given = fragment.function?.arguments ?? "";
  const text = typeof given === "string" ? given : JSON.stringify(given);
  let call = continued(calls, fragment, text);
  if (!call) {
    checkItemCount(calls.length);
    call = {
      key: String(calls.length),
      index: fragment.index ?? undefined,
      id: "",
      name: "",
      arguments: "",
      mayBeWhole: false,
    };
    calls.push(call);
  }
  call.id ||= fragment.id ?? "";
  call.name ||= fragment.function?.name ?? "";
  call.extra ??= fragment.extra_content;
  // Some servers send the whole arguments once more at the end, or "{}" before them. That is still one call.
  if (text.startsWith("{") && isWhole(call)) {
    if (text === call.arguments) return { call, text: "" };
    if (call.arguments === "{}") call.arguments = "";
  }
  call.arguments += text;
  if (text) call.mayBeWhole = text.endsWith("}");
  return { call, text };
}
