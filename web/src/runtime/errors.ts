// Why a test has no report. An error loses its class on its way out of a worker, but keeps its name.

/** The source is not a program. The message is the compiler's. */
export class CompileError extends Error {
  override name = "CompileError";
}

/** The program needs something that a judge has and the browser lacks. The message is its name. */
export class Unsupported extends Error {
  override name = "Unsupported";
}

/** Each browser has its own class and words for a full stack, so this fills one to compare with. */
export function isStackOverflow(error: unknown): boolean {
  const recurse = (): number => 1 + recurse();
  try {
    recurse();
  } catch (sample) {
    return error instanceof Error && String(error) === String(sample);
  }
  return false;
}
