import { whileConnected } from "./connection.ts";

const underWay = new WeakMap<object, Promise<unknown>>();

/**
 * Runs `write`, which reads a list in a document and stores it changed, once this tab's earlier ones have landed. On a slow
 * line, a second change would otherwise start from the old list and undo the first.
 */
export async function revise(document: object, write: () => Promise<unknown>): Promise<void> {
  const next = async (): Promise<unknown> => whileConnected(write);
  const landing = (underWay.get(document) ?? Promise.resolve()).then(next, next);
  underWay.set(document, landing);
  await landing;
}
