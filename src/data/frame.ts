/** How many milliseconds to wait for a frame. A tab that is put in the background gets none. */
const LONGEST = 50;

/** Resolves once what has been drawn so far has reached the screen. Those who wait go on in the order that they asked. */
export async function painted(): Promise<void> {
  if (document.hidden) return;
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST);
  });
}
