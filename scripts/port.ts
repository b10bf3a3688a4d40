import { codeOf, UserError } from "./errors.ts";

const USUAL_PORT = 4400;

/** The port that the PORT variable asks for, if any. 0 means any free port. */
export function parsePort(text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UserError(`PORT must be a whole number from 0 to 65535, not "${text}".`);
}

/** Listens on the port asked for. If none was, takes the usual port, or any free one when that is busy. */
export async function listenOn<T>(port: number | undefined, listen: (port: number) => Promise<T>): Promise<T> {
  try {
    return await listen(port ?? USUAL_PORT);
  } catch (error) {
    const code = codeOf(error);
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    if (port === undefined) return listen(0);
    const reason = code === "EADDRINUSE" ? "already in use" : "not open to this user";
    throw new UserError(`Port ${port} is ${reason}. Set PORT to another, or to 0 for any free port.`);
  }
}
