import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { METHODS, SYMMETRIES, TIE_RULES } from "../options/index.ts";
import cases from "./cases.json" with { type: "json" };
import { resolveExchange } from "./simultaneous.ts";

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([id, value]) => [id, change(value)]));
const results = (input) => mapValues(resolveExchange(input), ({ result }) => result);
const succeeded = ({ result }) => ["tie", "success", "style"].includes(result);

test.each(cases)("$name", ({ input, expected }) => {
  expect(mapValues(resolveExchange(input), ({ result, shifts }) => ({ result, shifts }))).toEqual(expected);
});

const wall = {
  method: "rolls",
  actions: [
    { id: "wall", total: 6 },
    { id: "attack", total: 5 },
    { id: "flee", total: 2 },
  ],
  links: [
    { kind: "stops", from: "wall", to: "attack" },
    { kind: "oppose", from: "attack", to: "flee" },
  ],
};
const ruled = (input, id, ruling) => ({
  ...input,
  actions: input.actions.map((each) => (each.id === id ? { ...each, ruled: ruling } : each)),
});

test("each result names what decided it", () => {
  expect(mapValues(resolveExchange(wall), ({ ground, by }) => [ground, ...by])).toEqual({
    wall: ["rival", "attack"],
    attack: ["held", "wall"],
    flee: ["difficulty"],
  });
});

describe("a ruling", () => {
  test("that a wall fails frees those below it", () => {
    expect(results(ruled(wall, "wall", "failed"))).toEqual({ wall: "failed", attack: "style", flee: "stopped" });
  });

  test("that an action gets through lets it stop those below it", () => {
    expect(results(ruled(wall, "attack", "success"))).toEqual({ wall: "success", attack: "success", flee: "stopped" });
  });

  test("breaks a tie", () => {
    const level = {
      method: "shifts",
      actions: [
        { id: "a", total: 2 },
        { id: "b", total: 2 },
      ],
      links: [{ kind: "oppose", from: "a", to: "b" }],
    };
    expect(resolveExchange(ruled(level, "b", "style"))).toMatchObject({
      a: { result: "stopped" },
      b: { result: "style", shifts: 3 },
    });
  });
});

test("any text can be an id, and links to nothing are ignored", () => {
  const links = [
    { kind: "oppose", from: "__proto__", to: "missing" },
    { kind: "oppose", from: "__proto__", to: "__proto__" },
  ];
  const settled = resolveExchange({ method: "rolls", actions: [{ id: "__proto__", total: 2 }], links });
  expect(Object.entries(settled)).toMatchObject([["__proto__", { result: "success", shifts: 2 }]]);
});

describe("for any exchange", () => {
  const id = fc.integer({ min: 0, max: 7 }).map(String);
  const action = fc.record({
    id,
    total: fc.integer({ min: -2, max: 6 }),
    difficulty: fc.option(fc.nat(3), { nil: undefined }),
  });
  const exchange = fc.record({
    method: fc.constantFrom(...METHODS),
    symmetry: fc.constantFrom(...SYMMETRIES),
    ties: fc.constantFrom(...TIE_RULES),
    baseDifficulty: fc.nat(2),
    actions: fc.uniqueArray(action, { selector: (each) => each.id, minLength: 2, maxLength: 8 }),
    links: fc.array(fc.record({ kind: fc.constantFrom("oppose", "stops"), from: id, to: id }), {
      maxLength: 24,
      size: "max",
    }),
  });
  const shuffled = (list) => fc.shuffledSubarray(list, { minLength: list.length });
  const runs = { seed: 7, numRuns: 1500 };

  test("the order of the input never matters", () => {
    const twins = exchange.chain((input) =>
      fc.tuple(fc.constant(input), shuffled(input.actions), shuffled(input.links)),
    );
    fc.assert(
      fc.property(twins, ([input, actions, links]) => {
        const turned = links.map((link) => (link.kind === "oppose" ? { ...link, from: link.to, to: link.from } : link));
        expect(resolveExchange({ ...input, actions, links: turned })).toEqual(resolveExchange(input));
      }),
      runs,
    );
  });

  test("two opposed actions both succeed only under “both succeed”, and then on equal scores", () => {
    fc.assert(
      fc.property(exchange, (input) => {
        const settled = resolveExchange(input);
        for (const { kind, from, to } of input.links) {
          const pair = [settled[from], settled[to]];
          if (kind !== "oppose" || from === to || !pair.every((each) => each && succeeded(each))) continue;
          expect([input.ties, pair[0].score]).toEqual(["both", pair[1].score]);
        }
      }),
      runs,
    );
  });

  test("every action has a result, with shifts only for a success", () => {
    fc.assert(
      fc.property(exchange, (input) => {
        const settled = Object.values(resolveExchange(input));
        expect(settled).toHaveLength(input.actions.length);
        for (const { result, shifts } of settled) expect(shifts > 0).toBe(result === "success" || result === "style");
      }),
      runs,
    );
  });
});
