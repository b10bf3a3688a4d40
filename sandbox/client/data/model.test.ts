import { describe, expect, test } from "vitest";
import { _del, _replace } from "../../common/operators.ts";
import { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./container-fields.ts";
import { BooleanField, NumberField, StringField } from "./fields.ts";
import { DataModel } from "./model.ts";

const entry = () =>
  new SchemaField({ name: new StringField({ required: true }), rank: new NumberField({ initial: 1 }) });

class Hero extends DataModel {
  static defineSchema() {
    return {
      points: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial: 3 }),
      side: new StringField({ required: true, choices: ["left", "right"], initial: "left" }),
      list: new ArrayField(entry()),
      keyed: new TypedObjectField(entry(), { validateKey: (key) => key !== "bad" }),
      tags: new SetField(new StringField()),
    };
  }

  static migrateData(source) {
    if ("fate" in source) source.points = source.fate;
    return source;
  }
}

describe("cleaning", () => {
  test.each([
    [new NumberField({ integer: true, max: 5 }), "7.6", 5],
    [new NumberField({ required: true }), undefined, null],
    [new NumberField(), "", null],
    [new NumberField({ nullable: false, initial: 2 }), null, 2],
    [new StringField(), "  a ", "a"],
    [new StringField({ trim: false }), " a", " a"],
    [new StringField(), undefined, undefined],
    [new StringField({ required: true }), null, ""],
    [new BooleanField(), "false", false],
    [new ObjectField({ required: false }), undefined, {}],
    [new ObjectField({ nullable: true }), undefined, null],
    [entry(), null, { name: "", rank: 1 }],
  ])("case %#", (field, given, cleaned) => {
    expect(field.clean(given)).toEqual(cleaned);
  });

  test("drops unknown and refused keys, and fills in the rest", () => {
    const hero = new Hero({ other: 1, keyed: { bad: {}, good: { other: 1 } }, tags: ["a"] });
    expect(hero.toObject()).toEqual({
      points: 3,
      side: "left",
      list: [],
      keyed: { good: { name: "", rank: 1 } },
      tags: ["a"],
    });
    expect(hero.tags).toEqual(new Set(["a"]));
  });

  test("a field's own check can refuse by returning false", () => {
    class Initial extends StringField {
      _validateType(text) {
        return text.length === 1;
      }
    }
    expect([new Initial().validate("a"), new Initial().validate("ab")]).toEqual([undefined, "is not a valid value"]);
  });

  test("a field belongs to one schema", () => {
    const field = new StringField();
    expect(() => new SchemaField({ a: field, b: field })).toThrow("may not be reused");
  });
});

describe("updateSource", () => {
  test("returns only what changed, after migration and cleaning", () => {
    expect(new Hero().updateSource({ fate: 20, side: "left", other: 1 })).toEqual({ points: 9 });
  });

  test("changes nothing if any of it is invalid", () => {
    const hero = new Hero();
    expect(() => hero.updateSource({ points: 1, side: "up" })).toThrow("side: up is not a valid choice");
    expect(hero.points).toBe(3);
  });

  test("writing one array element resets the rest", () => {
    const hero = new Hero({ list: [{ name: "a", rank: 4 }, { name: "b" }] });
    hero.updateSource({ "list.0.name": "c" });
    expect(hero.list).toEqual([{ name: "c", rank: 1 }]);
  });

  test("keyed entries change one by one", () => {
    const hero = new Hero({ keyed: { a: { rank: 4 }, b: {} } });
    hero.updateSource({ "keyed.a.name": "x", "keyed.b": _del, "keyed.c.rank": 2 });
    expect(hero.keyed).toEqual({ a: { name: "x", rank: 4 }, c: { name: "", rank: 2 } });
    hero.updateSource({ keyed: { d: {} } }, { recursive: false });
    expect(Object.keys(hero.keyed)).toEqual(["d"]);
  });

  test("prepared data is not the source", () => {
    const hero = new Hero({ keyed: { a: {} } });
    hero.keyed.a.rank = 7;
    expect(hero.toObject().keyed.a.rank).toBe(1);
  });

  test.each([
    [{ "keyed.-=a": null }, "deprecated"],
    [{ "==keyed": {} }, "deprecated"],
    [{ points: _del }, "may not be deleted"],
    [{ keyed: _replace({ a: _del }) }, "inside a whole value"],
  ])("refuses %j", (changes, reason) => {
    expect(() => new Hero().updateSource(changes)).toThrow(reason);
  });
});
