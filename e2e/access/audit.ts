import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

const lengthen = (word: string): string => word + word.slice(0, Math.round((word.length + 1) * 0.4)).toLowerCase();

/** Serves every string 40% longer, word by word, from the next load on. */
export async function stretchLanguage(page: Page): Promise<void> {
  await page.route("**/lang/en.json", async (route) => {
    const json = JSON.parse(await (await route.fetch()).text(), (_, value) =>
      typeof value === "string"
        ? value.replaceAll(/\{\w+(?:\}|, plural,)|\b(?:one|other) \{|\p{L}+/gu, (w) =>
            w.includes("{") ? w : lengthen(w),
          )
        : value,
    );
    await route.fulfill({ json });
  });
}

export const setTheme = (page: Page, theme: string): Promise<void> =>
  page.evaluate((wanted) => {
    for (const each of document.querySelectorAll(".theme-light, .theme-dark"))
      for (const name of ["light", "dark"]) each.classList.toggle(`theme-${name}`, name === wanted);
  }, theme);

/** Every rule in the dark theme, and in the light one the only rule that a theme can change. */
export async function violations(page: Page, scope: string): Promise<string[]> {
  // The builder sends the whole of axe with each run, so it is used only to bring axe into the page.
  if (!(await page.evaluate("'axe' in globalThis")))
    await new AxeBuilder({ page }).setLegacyMode().withRules("html-has-lang").analyze();
  const found: string[] = [];
  for (const theme of ["light", "dark"]) {
    await setTheme(page, theme);
    const options = theme === "light" ? { runOnly: ["color-contrast"] } : {};
    const faults = await page.evaluate(
      async (run) => {
        const result = await axe.run(run.scope, { ...run.options, selectors: false, resultTypes: ["violations"] });
        return result.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
      },
      { scope, options },
    );
    found.push(...faults.map((fault) => `${theme} ${fault}`));
  }
  return found;
}

/** What is cut off, spills out of its box, or shows a key or a gap in place of a string. */
export const misfits = (page: Page, scope: string): Promise<string[]> =>
  page.evaluate((selector) => {
    const pen = document.createElement("canvas").getContext("2d");
    const range = new Range();
    // Dice are measured where they come to rest.
    for (const animation of document.getAnimations()) animation.cancel();
    const faults: string[] = [];
    for (const root of document.querySelectorAll(selector)) {
      const frame = root.getBoundingClientRect();
      const texts = [root.textContent];
      for (const each of [root, ...root.querySelectorAll("*")]) {
        const fault = (what) => faults.push(`${what}: ${each.outerHTML.replaceAll(/\s+/g, " ").slice(0, 160)}`);
        texts.push(each.ariaLabel, each.dataset.tooltipText, each.placeholder);
        // A wide table scrolls in its own frame, and a name that is cut short there is whole elsewhere on its card.
        if (
          !each.checkVisibility() ||
          each.matches(
            "i, option, svg *, :is(.ff-history, .ff-scores) *, .ff-pyramid button b, :is(.ff-gained, .ff-below) button",
          )
        )
          continue;
        const { left, right } = each.getBoundingClientRect();
        if (left < frame.left - 1 || right > frame.right + 1) fault("outside");
        // Any text can wrap in mid-word rather than spill, but an ordinary word that has to is short of room.
        for (const node of [...each.childNodes].filter((child) => child instanceof Text && !each.matches(".ff-clip"))) {
          for (const { 0: word, index } of node.data.matchAll(/(?<!\p{L})\p{L}{2,14}(?!\p{L})/gu)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            if (range.getClientRects().length > 1) fault(`“${word}” broken`);
          }
        }
        if (each.placeholder && !each.value) {
          pen.font = getComputedStyle(each).font;
          if (pen.measureText(each.placeholder).width > each.clientWidth) fault(`hint “${each.placeholder}” cut`);
        }
        // An open menu lies over its row's edges on purpose.
        if (
          each.matches("input, select, .ff-clip, .ff-history, .ff-scores") ||
          each.querySelector(".ff-aspect-row > .ff-menu")
        )
          continue;
        if (each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1) fault("too wide");
        if (each.matches("button") && each.scrollHeight > each.clientHeight + 2) fault("too tall");
      }
      faults.push(...(texts.join(" ").match(/FOURFOLD\.\S+|\bundefined\b|\bNaN\b|{\w+}|\[object/g) ?? []));
    }
    return faults;
  }, scope);

/** The same for a window that has been dragged to 300 px, or as near to that as it will go. */
export async function narrowMisfits(page: Page, scope: string): Promise<string[]> {
  const style = await page.addStyleTag({ content: "#windows .application { width: 300px !important }" });
  const faults = await misfits(page, scope);
  await style.evaluate((element) => element.remove());
  return faults.map((fault) => `narrow ${fault}`);
}
