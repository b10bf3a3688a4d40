import { expect, test } from "vitest";
import { fcoWorld, id, planned } from "./move/testing.ts";
import { readWorld } from "./read-world.ts";
import { aliasOf, isRepeat } from "./twins.ts";

const whole = fcoWorld();
const { _id, ...loose } = whole.actors.find(({ name }) => name === "Wrecker");
const fileOf = (data) => readWorld(JSON.stringify(data)).characters[0];

test("an actor's file repeats a world that holds it, with or without its id, whether that has come or is coming", () => {
  const { world, plan } = planned(whole);
  const arrived = new Map(
    plan.create.flatMap(({ id: here, data }) =>
      [data.flags.fourfold.origin, data.flags.fourfold.alias ?? here].map((mark) => [mark, here]),
    ),
  );
  const files = [
    loose,
    { ...loose, _id },
    { ...loose, name: " WRECKER" },
    { ...loose, name: "Looter" },
    { ...loose, _id: id("another") },
  ].map(fileOf);
  const repeats = [true, true, true, false, false];
  expect(files.map((file) => isRepeat(file, arrived))).toEqual(repeats);
  expect(files.map((file) => isRepeat(file, new Map(), world.actors))).toEqual(repeats);
});

test("a world that comes after the file takes that actor for its own, unless it has two of the name", () => {
  const arrived = new Map([[aliasOf("file", fileOf(loose)), id("earlier")]]);
  const { named } = planned(whole, { arrived });
  expect([named("Wrecker"), named("The Quay", "Scene").tokens[1].actorId]).toEqual([undefined, id("earlier")]);
  const { plan } = planned({ ...whole, actors: [...whole.actors, { ...loose, _id: id("second") }] }, { arrived });
  expect(plan.create.filter(({ name }) => name === "Wrecker")).toHaveLength(2);
});
