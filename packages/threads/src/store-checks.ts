import assert from "node:assert/strict";
import type { Change, Row, StoredHead, ThreadStore } from "./store.ts";

/** One rule of the contract. `run` throws if the store breaks it. */
export interface StoreCheck {
  readonly name: string;
  readonly run: () => Promise<void>;
}

const BIG = 2 ** 52;
const row = (key: string, value = key, list = "list"): Row => ({ list, key, value });

function driver(store: ThreadStore) {
  const owner = crypto.randomUUID();
  const write = (head: StoredHead, after: number | undefined, rest: Partial<Change> = {}) =>
    store.commit({ head, after, put: [], remove: [], ...rest });
  async function make(fields: Partial<StoredHead> = {}, put: Row[] = []): Promise<StoredHead> {
    const base = { revision: BIG, owner, parentId: null, asking: false, dueAt: null, updatedAt: 1, data: "{}" };
    const head = { id: crypto.randomUUID(), ...base, ...fields };
    assert.equal(await write(head, undefined, { put }), true);
    return head;
  }
  const keys = async (...args: Parameters<ThreadStore["rows"]>) =>
    (await store.rows(...args)).map(({ key }) => key).join("");
  return { store, owner, write, make, keys };
}

const CHECKS: Record<string, (given: ReturnType<typeof driver>) => Promise<void>> = {
  async "gives back what it was given"({ store, make }) {
    const text = `'"\\ {a,b} NULL ? $1 é😀\n${"x".repeat(1_000_000)}`;
    const head = await make({ parentId: "p'", asking: true, dueAt: 0, updatedAt: 4e12, data: text }, [
      row("NULL", text),
    ]);
    assert.deepEqual([await store.get(head.id), await store.rows(head.id, "list")], [head, [row("NULL", text)]]);
    assert.equal(await store.get("unknown"), undefined);
  },
  async "stores a change only at the revision that it names, and then all of it"({ store, make, write }) {
    const head = await make({}, [row("a"), row("b")]);
    const next = { ...head, revision: BIG + 1, data: "new" };
    const rest = { put: [row("a", "new"), row("c")], remove: [row("b"), row("absent")] };
    for (const after of [undefined, BIG - 1]) assert.equal(await write(next, after, rest), false);
    assert.deepEqual([await store.get(head.id), await store.rows(head.id, "list")], [head, [row("a"), row("b")]]);
    assert.equal(await write(next, BIG, rest), true);
    assert.deepEqual([await store.get(head.id), await store.rows(head.id, "list")], [next, rest.put]);
  },
  async "lets one of twenty rivals win"({ store, make, write }) {
    const head = await make();
    for (const [id, after] of [
      [head.id, BIG],
      [`${head.id}-new`, undefined],
    ] as const) {
      const rival = (_: unknown, i: number) => write({ ...head, id, revision: BIG + 1 }, after, { put: [row(`${i}`)] });
      const won = await Promise.all(Array.from({ length: 20 }, rival));
      assert.deepEqual(await store.rows(id, "list"), [row(`${won.indexOf(true)}`)]);
      assert.equal(won.filter(Boolean).length, 1);
    }
  },
  async "reads rows by range and by key, in the order of their bytes"({ store, make, keys }) {
    const { id } = await make(
      {},
      "a/B0_"
        .split("")
        .map((key) => row(key))
        .concat(row("z", "z", "other")),
    );
    await make({}, [row("y")]);
    assert.equal(await keys(id, "list"), "/0B_a");
    assert.equal(await keys(id, "list", { after: "/", before: "a" }), "0B_");
    assert.equal(await keys(id, "list", { before: "a", descending: true, limit: 2 }), "_B");
    const absent = Array.from({ length: 2000 }, (_, i) => `C${i}`);
    assert.equal(await keys(id, "list", { keys: ["a", ...absent, "B", "z"] }), "Ba");
    assert.deepEqual(await store.rows(id, "list", { keys: [] }), []);
  },
  async "finds heads, the latest first, a page at a time"({ store, owner, make }) {
    const a = await make({ id: `${owner}a`, updatedAt: 2, asking: true });
    const b = await make({ id: `${owner}B`, updatedAt: 2, dueAt: 5 });
    const c = await make({ updatedAt: 1, parentId: a.id, dueAt: 6 });
    await make({ owner: `${owner}%` });
    const find = (query: object) => store.find({ owner, limit: 10, ...query });
    assert.deepEqual([await find({ limit: 1 }), await find({ after: a })], [[a], [b, c]]);
    assert.deepEqual([await find({ parentId: null }), await find({ owner: undefined, parentId: a.id })], [[a, b], [c]]);
    assert.deepEqual([await find({ asking: true }), await find({ dueBy: 5 })], [[a], [b]]);
  },
  async "deletes a thread with its rows, after which nothing can be written to it"({ store, make, write }) {
    const [head, other] = [await make({}, [row("a")]), await make({}, [row("a")])];
    await store.delete(head.id);
    assert.equal(await write({ ...head, revision: BIG + 1 }, BIG, { put: [row("b")] }), false);
    assert.deepEqual([await store.rows(head.id, "list"), await store.rows(other.id, "list")], [[], [row("a")]]);
    assert.deepEqual(await store.revisions([head.id, other.id]), new Map([[other.id, BIG]]));
  },
};

/** The contract of `ThreadStore`, for any test runner. `create` is called for each check, and the store closed after it. */
export function storeChecks(create: () => ThreadStore | Promise<ThreadStore>): StoreCheck[] {
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    async run() {
      const store = await create();
      await check(driver(store)).finally(() => store.close());
    },
  }));
}
