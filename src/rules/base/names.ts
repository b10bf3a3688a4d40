/** What two names must share to be the same one: case, accents, spaces and punctuation aside. */
export const plainName = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/[\p{Mn}\p{Z}\p{P}\s\u200B]/gu, "");

/** Whether two traits or tracks are the same one by name. */
export const sameName = (a: string, b: string): boolean => plainName(a) !== "" && plainName(a) === plainName(b);
