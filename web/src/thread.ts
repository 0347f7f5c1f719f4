import { type Remote, wrap } from "comlink";

/** What a call is rejected with when its thread is ended. */
export class Ended extends Error {}

/** A worker whose calls settle even if it fails to load, or is ended. */
export class Thread<Api> {
  private readonly worker: Worker;
  private readonly remote: Remote<Api>;
  private readonly pending = new Set<(cause: Error) => void>();
  private cause?: Error;

  /** `script` is relative to the page. */
  constructor(script: string, type: WorkerType = "module") {
    this.worker = new Worker(script, { type });
    this.remote = wrap(this.worker);
    this.worker.addEventListener("error", ({ message }) =>
      this.end(new Error(message ?? `${script} could not be loaded. Check the connection, and try again.`)),
    );
  }

  call<T>(method: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.cause) return reject(this.cause);
      this.pending.add(reject);
      void method(this.remote).then(resolve, reject).finally(() => this.pending.delete(reject));
    });
  }

  end(cause: Error = new Ended()): void {
    this.cause ??= cause;
    this.worker.terminate();
    for (const reject of this.pending) reject(cause);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
