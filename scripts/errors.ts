/** A failure whose message tells the user all they need, so it is shown without a stack. */
export class UserError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? String(error.code) : "");

/** Prints a failure, and makes the process end unsuccessfully. */
export function report(error: unknown): void {
  const isPlain = error instanceof UserError || codeOf(error).startsWith("ERR_PARSE_ARGS");
  console.error(isPlain ? messageOf(error) : error);
  process.exitCode = 1;
}
