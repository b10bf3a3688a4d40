/** Foundry's cleaning of HTML, done once for a text that many sheets repeat. */
export function rememberingCleaner(): (html: string) => string {
  const known = new Map([["", ""]]);
  return (html) => {
    const clean = known.get(html) ?? foundry.utils.cleanHTML(html);
    known.set(html, clean);
    return clean;
  };
}
