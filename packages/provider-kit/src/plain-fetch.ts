const hidden = (object: object, name: string): unknown =>
  Reflect.get(object, Object.getOwnPropertySymbols(object).find(({ description }) => description === name) ?? "");

/** An undici `Agent` with nothing set: no proxy, certificate, limit, interceptor or mock. */
function isPlain(dispatcher: object): boolean {
  const options = hidden(dispatcher, "options");
  const unset = (value: unknown) => value === undefined || value === Infinity;
  return (
    dispatcher.constructor?.name === "Agent" &&
    Object(dispatcher).dispatch === Object.getPrototypeOf(dispatcher).dispatch &&
    Object(hidden(dispatcher, "factory")).name === "defaultFactory" &&
    options !== undefined &&
    Object.values(Object(options)).every(unset)
  );
}

const DISPATCHERS = [1, 2].map((version) => Symbol.for(`undici.globalDispatcher.${version}`));
const verdicts = new WeakMap<object, boolean>();

function judged(subject: object, test: (subject: object) => boolean): boolean {
  const verdict = verdicts.get(subject) ?? test(subject);
  verdicts.set(subject, verdict);
  return verdict;
}

/** Whether `fetch` is Node's own and has not been configured, so that going round it changes nothing. In doubt, no. */
export const fetchIsPlain = (): boolean =>
  typeof globalThis.process?.getBuiltinModule === "function" &&
  judged(fetch, (one) => Function.prototype.toString.call(one).includes("internal/deps/undici")) &&
  DISPATCHERS.every((key) => !(key in globalThis) || judged(Object(Reflect.get(globalThis, key)), isPlain));
