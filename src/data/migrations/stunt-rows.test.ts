import { expect, test } from "vitest";
import { MIGRATIONS } from "./list.ts";
import { upgrade } from "./upgrade.ts";

const OLD = { description: "<p>Hm</p>", grantedBy: "", price: 2, version: 2 };
const ROW = {
  trait: "fight",
  amount: 3,
  instead: "shoot",
  track: "",
  when: "cornered",
  per: "scene",
  uses: 3,
  cost: 1,
};

test.each([
  ["bonus", "roll", ["attack"]],
  ["swap", "roll", ["attack"]],
  ["boxes", "always", []],
  ["text", "use", []],
])("a %s stunt becomes one row, and keeps its uses", (effect, trigger, actions) => {
  const stunt = upgrade(MIGRATIONS, "Item.stunt", { ...OLD, ...ROW, effect, action: "attack", used: 2 });
  expect(stunt).toEqual({
    ...OLD,
    version: MIGRATIONS.length + 1,
    rows: [{ ...ROW, effect, trigger, actions }],
    used: [0, 0],
  });
});

test("so does one that waits inside an extra", () => {
  const grants = ["stunt", "aspect"].map((type) => ({ type, data: JSON.stringify({ effect: "bonus" }) }));
  const extra = upgrade(MIGRATIONS, "Item.extra", { version: 2, grants });
  expect(extra.grants.map(({ data }) => JSON.parse(data))).toEqual([
    { rows: [{ effect: "bonus", trigger: "roll", actions: [] }], used: [] },
    { effect: "bonus" },
  ]);
});
