import { mapSchema, resolveRef } from "@harness/core";
import { strictSchema, wireSchema } from "@harness/provider-kit";
import { callTool } from "@harness/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { simple, viaJson } from "../../core/test/helpers.ts";
import { mutated, mutation } from "../../core/test/mutations.ts";

const allRequired = strictSchema({ requireAll: true, recursion: true, keeps: () => false });
const optionalKept = strictSchema({ requireAll: false, recursion: false, keeps: () => false });

const $defs = {
  word: { type: "string", minLength: 1 },
  point: { type: "object", properties: { x: { type: "integer" }, y: { type: "integer" } }, required: ["x"] },
};
const same = (schema, value) => ({ schema, value, filled: value });

// A schema, a value of it, and that value as a model writes it when every field is required.
const { object } = fc.letrec((tie) => ({
  any: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      same({ type: "string", maxLength: 3 }, "abc"),
      same({ type: "integer", minimum: 1, description: "A count." }, 2),
      same({ enum: ["a", "b"] }, "b"),
      same({ const: 1 }, 1),
      same({ $ref: "#/$defs/word", description: "A word." }, "w"),
      { schema: { $ref: "#/$defs/point" }, value: { x: 1 }, filled: { x: 1, y: null } },
    ),
    tie("object"),
    tie("any").map(({ schema, value, filled }) => ({
      schema: { type: "array", items: schema },
      value: [value],
      filled: [filled],
    })),
    fc
      .tuple(fc.constantFrom("anyOf", "oneOf"), tie("any"))
      .map(([keyword, one]) =>
        JSON.stringify(one.value) === "true"
          ? one
          : { ...one, schema: { [keyword]: [one.schema, { type: "boolean" }] } },
      ),
  ),
  object: fc
    .dictionary(
      fc.constantFrom("a", "type", "items", "properties", "$ref", "required"),
      fc.tuple(tie("any"), fc.constantFrom("required", "given", "absent")),
      { maxKeys: 3 },
    )
    .map((fields) => {
      const entries = Object.entries(fields);
      const from = (list, pick) => Object.fromEntries(list.map(([name, [one, use]]) => [name, pick(one, use)]));
      const required = entries.filter(([, [, use]]) => use === "required").map(([name]) => name);
      return {
        schema: { type: "object", properties: from(entries, ({ schema }) => schema), required },
        value: from(
          entries.filter(([, [, use]]) => use !== "absent"),
          ({ value }) => value,
        ),
        filled: from(entries, ({ filled }, use) => (use === "absent" ? null : filled)),
      };
    }),
}));

const accepted = async (input, value, options = {}) =>
  callTool(
    simple("t", (args) => args, { input: viaJson(input), ...options }),
    value,
  );

function nodesOf(schema) {
  const nodes = [];
  mapSchema(schema, (node) => (nodes.push(node), node));
  return nodes;
}

test("a strict schema is closed, admits each value of its original, and that value comes back as it was", async () => {
  const property = fc.asyncProperty(object, async ({ schema: own, value, filled }) => {
    const schema = { ...own, $defs };
    for (const [convert, written] of [
      [allRequired, filled],
      [optionalKept, value],
    ]) {
      const strict = convert(schema);
      expect(
        nodesOf(strict).filter((node) => node.oneOf || (node.type === "object" && node.additionalProperties !== false)),
      ).toEqual([]);
      expect((await accepted(strict, written)).status).toBe("ok");
      expect(await accepted(schema, written, { strict: true })).toEqual({ status: "ok", value });
    }
    expect(
      nodesOf(allRequired(schema)).filter(
        (node) => node.type === "object" && node.required.length !== Object.keys(node.properties).length,
      ),
    ).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a union, however it stands at the root, becomes a plain object that admits each of its forms", async () => {
  const base = { type: "object", properties: { id: { type: "string" } }, required: ["id"] };
  const roots = fc.constantFrom(
    (union) => ({ ...base, ...union, $defs }),
    (union) => ({ allOf: [base, union], $defs }),
    (union) => ({ $ref: "#/$defs/root", $defs: { ...$defs, root: { ...base, ...union } } }),
  );
  const property = fc.asyncProperty(roots, object, object, async (root, one, other) => {
    const wire = wireSchema(root({ anyOf: [one.schema, other.schema] }));
    expect([wire.type, wire.anyOf ?? wire.allOf ?? wire.$ref, wire.required.includes("id")]).toEqual([
      "object",
      undefined,
      true,
    ]);
    for (const { value } of [one, other]) expect((await accepted(wire, { ...value, id: "1" })).status).toBe("ok");
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("no damaged schema makes a rewriter throw, change its input, or leave a reference dead", async () => {
  const property = fc.property(object, fc.array(mutation, { maxLength: 4 }), ({ schema: own }, changes) => {
    const schema = mutated({ ...own, anyOf: [own, { $ref: "#" }], $defs }, changes);
    for (const given of [schema, { ...schema, anyOf: undefined }]) {
      const before = JSON.stringify(given);
      for (const made of [wireSchema(given), allRequired(given), optionalKept(given)].filter(Boolean)) {
        expect(made.type).toBe("object");
        expect(nodesOf(made).filter(({ $ref }) => typeof $ref === "string" && !resolveRef(made, $ref))).toEqual([]);
      }
      expect(JSON.stringify(given)).toBe(before);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("every array says what it holds", () => {
  const properties = { list: { type: ["array", "null"] }, pair: { type: "array", prefixItems: [{ type: "number" }] } };
  expect(wireSchema({ type: "object", properties }).properties).toMatchObject({
    list: { items: {} },
    pair: { items: {} },
  });
});

test("a schema that requires a field that it does not describe is not closed, since nothing could match it", () => {
  expect(allRequired({ type: "object", properties: { a: { type: "string" } }, required: ["a", "b"] })).toBeUndefined();
});
