import fc from "fast-check";
import { expect, it } from "vitest";
import { copyOf, same } from "./data.ts";
import { fingerprint } from "./fingerprint.ts";

const small = fc.letrec((tie) => ({
  value: fc.oneof(
    { depthSize: "small" },
    fc.constantFrom(null, 0, 1, "", "1", true),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("a", "b", "0"), tie("value"), { noNullPrototype: true }),
  ),
})).value;

it("finds data the same exactly when its fingerprints are", () => {
  fc.assert(
    fc.property(small, small, (a, b) => same(a, b) === (fingerprint(a) === fingerprint(b))),
    { seed: 1, numRuns: 2000 },
  );
  expect(same({ a: 1, b: [2] }, { b: [2], a: 1 })).toBe(true);
});

it("copies data to any depth", () => {
  const original = { list: [{ faces: [1] }], none: null };
  const copy = copyOf(original);
  expect(copy).toEqual(original);
  copy.list[0].faces.push(0);
  expect(original.list[0].faces).toEqual([1]);
});
