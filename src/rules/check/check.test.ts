import { describe, expect, it } from "vitest";
import { CAMPAIGN, oddsFor, standingOf } from "../index.ts";
import { TestWorld } from "../testing.ts";

const standing = (world, card, index = 0) => standingOf(world.get(card), world.get(card).targets[index]);

describe("the six steps", () => {
  it("plays the worked case", () => {
    const world = new TestWorld("aspectsOnly");
    const [ann, ben] = [world.player("Ann"), world.player("Ben")];
    world.set(CAMPAIGN, { points: 6 });
    const [witty, briefed] = [world.aspect(ann.character, "Witty"), world.aspect(ann.character, "Briefed")];
    const loud = world.aspect(ben.character, "Loud");
    const [stern, crowd] = [world.aspect("", "Stern"), world.aspect("", "Crowd")];
    const card = world.do(ann, { type: "check.start", actor: ann.character });
    const side = world.get(card).targets[0].side;
    world.do(ann, { type: "check.obvious", card, side: "actor", aspect: witty });
    world.do(world.gm, { type: "check.obvious", card, side, aspect: stern });
    expect(standing(world, card)).toMatchObject({ total: 2, against: 2, ready: false });
    expect(oddsFor(world.get(card)).succeed).toBeCloseTo(50 / 81);
    world.do(world.gm, { type: "roll.invoke", card, side, aspect: crowd });
    world.do(ann, { type: "roll.invoke", card, side: "actor", aspect: briefed });
    world.do(ann, { type: "check.roll", card }, -1);
    expect(standing(world, card)).toMatchObject({ total: 3, against: 4, outcome: "fail" });
    world.do(ben, { type: "roll.invoke", card, side: "actor", aspect: loud });
    world.do(ann, world.resolution(card));
    expect(world.get(card)).toMatchObject({
      open: false,
      targets: [{ result: { total: 5, shifts: 1, outcome: "succeed" } }],
    });
    expect([ann.character, ben.character].map((ref) => world.get(ref).points)).toEqual([2, 2]);
    expect(world.get(card).entries.map(({ after }) => after)).toEqual([0, 0, 0, 0, 1]);
  });
});
