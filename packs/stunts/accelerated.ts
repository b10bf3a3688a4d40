import { bonus, filed, SCALES, swap } from "../build.ts";

export default [
  bonus(
    "Read the Instructions",
    "careful",
    "overcome",
    "you work a machine that is new to you",
    "Even the small print.",
  ),
  bonus(
    "Three Moves Ahead",
    "clever",
    "advantage",
    "you have watched your opponent act",
    "Everyone has a favourite opening.",
  ),
  bonus(
    "Is That a Chandelier?",
    "flashy",
    "attack",
    "you arrive from above",
    "Stairs are for people with nothing to prove.",
  ),
  bonus(
    "Immovable",
    "forceful",
    "defend",
    "someone tries to shift you or get past you",
    "You have decided to be here.",
  ),
  bonus("Caught It", "quick", "overcome", "something has been dropped or thrown", "Your hands do not consult you."),
  bonus("Look Over There", "sneaky", "advantage", "a friend is making a scene", "You work best beside someone loud."),
  swap(
    "Meant to Do That",
    "flashy",
    "careful",
    "defend",
    "you have an audience",
    "Any stumble can be finished with a bow.",
  ),
].map((stunt) => filed(SCALES.accelerated, stunt));
