import { expect, test } from "vitest";
import { CAMPAIGN, same } from "../base/index.ts";
import { decide, rehearse } from "../decide.ts";
import { Fuzzer } from "../fuzz/testing.ts";
import { aspectsOn } from "../model/index.ts";
import { presets } from "../options/index.ts";
import { rowFor } from "../people/stunts/effect.ts";

import { say } from "../testing.ts";
import { isHidden, isHiddenTrack } from "./hiding.ts";

import { seenBy } from "./seen-by.ts";
import { sightOf } from "./testing.ts";

/** Gives a world secrets in these words. With `more`, it also gets some that its twin lacks altogether. */
function plant(world, word, more) {
  const { gm } = world;
  const { newId } = world;
  let count = 0;
  world.newId = () => `${(++count).toString(36).padStart(12, "0")}Sxyz`;
  const ghost = world.npc(`${word} ghost`, { img: `${word}.png`, gmNotes: word });
  world.aspect(ghost, `${word} grudge`);
  world.item(ghost, "stunt", { name: `${word} trick`, rows: [rowFor("bonus", { when: word })] });
  world.item(ghost, "extra", { name: `${word} blade`, weapon: 1, inHand: true });
  world.do(gm, { type: "scene.cast", situation: "", actor: ghost, hidden: true });
  world.do(gm, { type: "roster.add", encounter: world.encounters()[0], actors: [ghost] });
  const trap = world.do(gm, { type: "aspect.add", text: `${word} trap`, hidden: true });
  const [own] = aspectsOn(world, world.party()[0]);
  world.do(gm, { type: "aspect.note", aspect: own.ref, text: `${word} hook`, secret: true });
  world.do(gm, { type: "scene.set", situation: "", folder: `${word} act` });
  const fuse = world.do(gm, { type: "countdown.add", name: `${word} fuse`, hidden: true });
  world.do(gm, { type: "countdown.plan", track: fuse, outcome: `${word} blast`, told: true });
  world.try(gm, { type: "bigBad.set", actor: ghost, carries: true });
  if (more) {
    for (const on of ["exchange", "failure", "attack"]) world.do(gm, { type: "countdown.trigger", track: fuse, on });
    const lurker = world.npc(`${word} lurker`);
    world.do(gm, { type: "scene.cast", situation: "", actor: lurker, hidden: true });
    const aspect = world.do(gm, { type: "aspect.add", to: CAMPAIGN, text: `${word} plot`, hidden: true });
    const card = world.do(gm, { type: "check.start", actor: lurker, mode: "blind" });
    world.do(gm, { type: "points.adjust", purse: CAMPAIGN, delta: 1 });
    world.records = world.records.slice(1);
    world.do(gm, { type: "roll.invoke", card, side: "actor", aspect });
    world.do(gm, { type: "scene.prepare", name: `${word} lair` });
  }
  world.newId = newId;
  const untold = [...world.entities.values()].filter((each) => each.type === "beat" && each.hidden);
  /** Showing the players an entry of the story gives it away on purpose. */
  const isShown = ({ type, hidden }) => type === "story.hide" && !hidden;
  expect(untold.length).toBeGreaterThan(0);
  return (command) =>
    !isShown(command) && isHidden(world, ghost) && world.get(trap)?.hidden && isHiddenTrack(world, { ref: fuse });
}

test("the GM's note on a player's own aspect is in nothing that they get", () => {
  const { world, players } = new Fuzzer("core", 1);
  const [ann] = players;
  const aspect = world.do(ann, { type: "aspect.add", to: ann.character, text: "In Debt" });
  const [{ id }] = world.log();
  const before = sightOf(world, ann);
  world.do(world.gm, { type: "aspect.note", aspect, text: "ALPHA", secret: true });
  expect(sightOf(world, ann)).toEqual(before);
  expect(seenBy(world, ann, say, [ann.character]).get(aspect).gmNote).toBe("");
  expect(seenBy(world, world.gm, say).get(aspect).gmNote).toBe("ALPHA");
  expect(JSON.stringify(world.try(ann, { type: "undo", id }).refusal)).not.toMatch(/ALPHA|note/);
  expect(world.refusal(ann, { type: "aspect.note", aspect, text: "", secret: true })).toBe("notAllowed");
  world.do(ann, { type: "aspect.note", aspect, text: "To <the> guild" });
  expect(world.get(aspect)).toMatchObject({ gmNote: "ALPHA", description: "<p>To &lt;the&gt; guild</p>" });
});

test.each(presets.keys())(
  "under %s, two worlds that differ only in their secrets look the same to a player",
  (preset) => {
    let played = 0;
    for (let seed = 1; seed <= Number(process.env.FUZZ ?? 2); seed++) {
      const fuzzer = new Fuzzer(preset, seed * 31 + preset.length);
      const { world, players } = fuzzer;
      world.do(world.gm, { type: "scene.begin", name: "Yard" });
      const twin = world.copy();
      const keeps = [plant(world, "ALPHA", false), plant(twin, "OMEGA", true)];
      for (let step = 0; step < 120; step++) {
        const type = fuzzer.nextType();
        // Handing over a hidden NPC's gear shows it on purpose.
        if (type.startsWith("gear.")) continue;
        const [player, tried] = [fuzzer.pick(players), fuzzer.invent(type)];
        const refusals = [world, twin].map((each) => rehearse(each, player, tried, say).refusal);
        expect(refusals[1], `seed ${seed}: ${type} by a player`).toEqual(refusals[0]);

        const found = fuzzer.working(type, [world.gm, ...players]);
        const submission = found && { ...found, id: world.newId() };
        const verdicts = submission ? [world, twin].map((each) => decide(each, submission, say)) : [];
        if (verdicts.length === 0 || !verdicts.every(({ changes }) => changes?.length)) continue;
        const before = [world, twin].map((each) => each.records);
        [world, twin].forEach((each, at) => each.apply(verdicts[at].changes, verdicts[at].record));
        // A command that gives a secret away on purpose is no part of the game.
        if (!keeps.every((kept) => kept(found.command))) {
          [world, twin].forEach((each, at) => {
            each.apply(verdicts[at].changes.map(({ ref, before: after }) => ({ ref, after })));
            each.records = before[at];
          });
          continue;
        }
        played++;
        const sights = [world, twin].map((each) => sightOf(each, player));
        const told = `seed ${seed}: after ${JSON.stringify(found.command)}`;
        expect(JSON.stringify(sights[0]).match(/.{0,80}ALPHA.{0,30}/)?.[0], told).toBeUndefined();
        if (!same(...sights)) expect(sights[1], told).toEqual(sights[0]);
      }
    }
    expect(played).toBeGreaterThan(25);
  },
  120_000,
);
