/** Puts markup on the page, out of sight, while `judge` looks at it. */
export async function withMarkup(html: string, judge: (root: HTMLElement) => Promise<void> | void): Promise<void> {
  const root = Object.assign(document.createElement("div"), { className: "fourfold", innerHTML: html });
  root.style.cssText = "position: fixed; left: -9999px; width: 400px";
  document.body.append(root);
  try {
    await judge(root);
  } finally {
    root.remove();
  }
}
