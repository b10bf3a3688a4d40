import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { equals } from "./data.ts";
import {
  applyChanges,
  diffObject,
  expandObject,
  flattenObject,
  mergeObject,
  setProperty,
  settleChanges,
} from "./objects.ts";
import {
  _del,
  _replace,
  DataFieldOperator,
  ForcedReplacement,
  reconstructOperator,
  reviveOperators,
} from "./operators.ts";

const key = fc.constantFrom("a", "b", "c");
const { tree } = fc.letrec((tie) => ({
  tree: fc.dictionary(key, fc.oneof({ maxDepth: 3 }, fc.nat(3), fc.constant(null), fc.array(fc.nat(3)), tie("tree")), {
    noNullPrototype: true,
  }),
}));
const overTheWire = (changes) => reviveOperators(JSON.parse(JSON.stringify(changes)));

describe("mergeObject", () => {
  test.each([
    ["merges nested objects", { a: { x: 1 } }, { a: { y: 2 } }, {}, { a: { x: 1, y: 2 } }],
    ["replaces arrays", { a: [1, 2] }, { a: [3] }, {}, { a: [3] }],
    ["expands dotted keys", { a: { x: 1 } }, { "a.y": 2 }, {}, { a: { x: 1, y: 2 } }],
    ["insertKeys limits only the top", { a: {} }, { a: { x: 1 }, b: 1 }, { insertKeys: false }, { a: { x: 1 } }],
    ["insertValues limits only below it", { a: {} }, { a: { x: 1 }, b: 1 }, { insertValues: false }, { a: {}, b: 1 }],
    ["overwrite: false still inserts", { a: 1 }, { a: 2, b: 2 }, { overwrite: false }, { a: 1, b: 2 }],
    ["recursive: false replaces", { a: { x: 1 } }, { a: { y: 2 } }, { recursive: false }, { a: { y: 2 } }],
    ["keeps operators by default", { a: 1 }, { a: _del }, {}, { a: _del }],
    [
      "applies them on request",
      { a: 1, b: { x: 1 } },
      { a: _del, b: _replace({ y: 2 }) },
      { applyOperators: true },
      { b: { y: 2 } },
    ],
  ])("%s", (_, original, other, options, merged) => {
    expect(mergeObject(original, other, options)).toEqual(merged);
  });

  test("enforceTypes tells arrays from objects", () => {
    expect(() => mergeObject({ a: [1] }, { a: { b: 1 } }, { enforceTypes: true })).toThrow("Mismatched");
    expect(() => mergeObject({ a: { b: 1 } }, { a: [1] }, { enforceTypes: true })).toThrow("Mismatched");
    expect(mergeObject({ a: ["x"] }, { a: [1] }, { enforceTypes: true })).toEqual({ a: [1] });
  });
});

describe("updates", () => {
  test("leaving a key out does not delete it", () => {
    expect(applyChanges({ a: { x: 1, y: 2 } }, { a: { x: 3 } })).toEqual({ a: { x: 3, y: 2 } });
  });

  test("operators survive JSON", () => {
    const changes = overTheWire({ a: { x: _del }, b: _replace({ z: 1 }) });
    expect(applyChanges({ a: { x: 1, y: 2 }, b: { y: 2 } }, changes)).toEqual({ a: { y: 2 }, b: { z: 1 } });
  });

  test("a two-way diff takes any object to any other", () => {
    const property = fc.property(tree, tree, (a, b) =>
      equals(applyChanges(a, overTheWire(diffObject(a, b, { bidirectional: true }))), b),
    );
    expect(fc.check(property, { seed: 1 }).counterexample).toBeNull();
  });

  test("what is sent has the update's effect, and a repeat sends nothing", () => {
    const property = fc.property(tree, tree, (source, changes) => {
      const next = applyChanges(source, changes);
      expect(applyChanges(source, settleChanges(source, next, changes, true))).toEqual(next);
      expect(settleChanges(next, applyChanges(next, changes), changes, true)).toEqual({});
    });
    fc.assert(property, { seed: 1 });
  });

  test("flattening and expanding are inverses", () => {
    fc.assert(
      fc.property(tree, (object) => {
        expect(expandObject(flattenObject(object))).toEqual(object);
      }),
      { seed: 1 },
    );
  });

  test("a uuid used as a key is split, in arrays too", () => {
    expect(expandObject({ list: [{ "Actor.x": 1 }] })).toEqual({ list: [{ Actor: { x: 1 } }] });
  });

  test("a path cannot reach a prototype", () => {
    expect(setProperty({}, "__proto__.polluted", 1)).toBe(false);
  });
});

test("a replacement reads like its value, and does not nest", () => {
  const replacement = _replace(_replace({ a: 1 }));
  expect(replacement).toBeInstanceOf(ForcedReplacement);
  expect(replacement.a).toBe(1);
  expect(DataFieldOperator.get(replacement)).toEqual({ a: 1 });
  expect(DataFieldOperator.equals(replacement, { a: 1 })).toBe(true);
  expect(() => reconstructOperator({})).toThrow("not a serialized");
});
