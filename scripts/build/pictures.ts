import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { PICTURES } from "../../src/data/pictures.ts";
import { UserError } from "../errors.ts";

const require = createRequire(import.meta.url);

function shape(name: string): string {
  const { icons }: { icons: Record<string, { body: string }> } = require("@iconify-json/game-icons/icons.json");
  const icon = icons[name];
  if (!icon) throw new UserError(`game-icons has no picture called ${name}.`);
  return icon.body;
}

const svg = (body: string, width = 512, height = 512): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}</svg>`;

/** On a disc, to stand on any map or in any list. An address that ends in `#bare` leaves the disc out. */
const onDisc = (name: string): string =>
  svg(
    `<style>#bare:target{display:none}</style><circle id="bare" cx="256" cy="256" r="246" fill="#f6efdd" stroke="#16131d" stroke-width="20"/><g color="#16131d" transform="translate(72 72) scale(.72)">${shape(name)}</g>`,
  );

const DRAWN: Record<string, (name: string) => string> = {
  faces: onDisc,
  things: onDisc,
  backdrops: (name) => svg(`<g color="#8d86a8">${shape(name)}</g>`),
};

/** A night sky, a train and four dice, for Foundry's set-up and joining screens. */
function background(): string {
  const sky = ["#141a3a", "#3a3556", "#3a2428", "#0d0b12"].map(
    (colour, index) => `<stop offset="${index / 3}" stop-color="${colour}"/>`,
  );
  const dice = ["M-34 0h68M0-34v68", "M-34 0h68M0-34v68", "", "M-34 0h68"].map(
    (mark, index) =>
      `<g transform="translate(${330 + index * 190} ${800 + (index % 2) * 26}) rotate(${[-11, 7, -4, 13][index]})"><rect x="-75" y="-75" width="150" height="150" rx="28" fill="#f6efdd"/><path d="${mark}" stroke="#16131d" stroke-width="18" stroke-linecap="round"/></g>`,
  );
  return svg(
    `<linearGradient id="sky" x2="0" y2="1">${sky.join("")}</linearGradient><rect width="1920" height="1080" fill="url(#sky)"/><g color="#f2c75c" opacity=".22" transform="translate(1060 130) scale(1.7)">${shape("steam-locomotive")}</g>${dice.join("")}`,
    1920,
    1080,
  );
}

const FONTS = ["latin", "latin-ext"].flatMap((letters) =>
  ["normal", "italic"].map((style) => `files/fraunces-${letters}-wght-${style}.woff2`),
);

/** Writes the pictures and the type that the system takes from other packages. */
export function buildPictures(out: string): void {
  const write = (name: string, content: string | Buffer): void => {
    const file = path.join(out, "assets", name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  };
  for (const [kind, names] of Object.entries(PICTURES))
    for (const name of names) write(`${kind}/${name}.svg`, DRAWN[kind]?.(name) ?? "");
  write("background.svg", background());
  const fraunces = path.dirname(require.resolve("@fontsource-variable/fraunces/package.json"));
  for (const name of [...FONTS, "LICENSE"])
    write(`fonts/${path.basename(name)}`, fs.readFileSync(path.join(fraunces, name)));
}
