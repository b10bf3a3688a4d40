/** A file's text, or undefined if it is not UTF-8. `Blob#text` would put a question mark for each letter that it cannot read. */
export async function utf8Of(file: Blob): Promise<string | undefined> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
