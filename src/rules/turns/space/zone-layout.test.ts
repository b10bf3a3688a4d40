import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { skirmish } from "../testing.ts";
import { layOut, layoutOf, stepsBetween } from "./zone-layout.ts";
import { zonesOf } from "./zones.ts";

const joined = (...pairs) => pairs.map(([from, to]) => ({ from, to, rating: 0 }));

/** A row of letters for each row of cells. */
function picture(cells, nameOf = (zone) => zone) {
  const rows = [];
  for (const { zone, column, row } of cells) (rows[row] ??= [])[column] = nameOf(zone);
  return rows.map((row) => Array.from(row, (each) => each ?? ".").join(""));
}

describe("the layout of zones", () => {
  test.each([
    ["a row", "abc", ["ab", "bc"], ["abc"]],
    ["a row that was written from its middle", "bac", ["ab", "bc"], ["cba"]],
    ["a hub", "abcd", ["ab", "ac", "ad"], ["cab", ".d"]],
    ["a long row, which turns back", "abcdefg", ["ab", "bc", "cd", "de", "ef", "fg"], ["abcde", "...gf"]],
    ["zones with no borders", "abc", [], ["abc"]],
  ])("%s", (_, zones, borders, rows) => {
    expect(picture(layOut(zones.split(""), joined(...borders), []))).toEqual(rows);
  });

  test("gives every zone a cell of its own, whatever the borders", () => {
    const ids = "abcdefghijkl".split("");
    const pair = fc.tuple(fc.constantFrom(...ids), fc.constantFrom(...ids));
    fc.assert(
      fc.property(fc.array(pair, { maxLength: 25 }), (pairs) => {
        const cells = layOut(ids, joined(...pairs), []);
        expect(cells.map(({ zone }) => zone).toSorted()).toEqual(ids);
        expect(new Set(cells.map(({ column, row }) => `${column} ${row}`)).size).toBe(ids.length);
        expect(cells.every(({ column, row }) => column >= 0 && column < 5 && row >= 0)).toBe(true);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("keeps the GM's arrangement as zones come and go, and a new zone lies beside the one it borders", () => {
    const { world, gm } = skirmish("core");
    for (const name of "ABC") world.do(gm, { type: "zone.add", name });
    const [a, b, c] = zonesOf(world).map(({ id }) => id);
    const drawn = () => picture(layoutOf(world), (zone) => zonesOf(world).find(({ id }) => id === zone).name);
    world.do(gm, { type: "zone.arrange", zone: a, column: 1, row: 0 });
    expect(drawn()).toEqual(["BAC"]);
    world.do(gm, { type: "zone.arrange", zone: c, column: 0, row: -1 });
    expect(drawn()).toEqual(["C", "BA"]);
    world.do(gm, { type: "zone.add", name: "D" });
    const cells = layoutOf(world);
    expect(
      stepsBetween(
        cells.at(-1),
        cells.find(({ zone }) => zone === c),
      ),
    ).toBe(1);
    world.do(gm, { type: "zone.remove", zone: b });
    expect(drawn()).toEqual(["CD", ".A"]);
  });
});
