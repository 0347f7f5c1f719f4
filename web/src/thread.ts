import { type Endpoint, type Remote, wrap } from "comlink";

/** A download that makes no progress for this many milliseconds is mentioned. It may still go on. */
export const PATIENCE = 15_000;

/** What a call is rejected with when its thread is ended. */
export class Ended extends Error {}

/** A file did not come from the server. The name survives the way out of a worker, and the class does not. */
export class NotLoaded extends Error {
  override name = "NotLoaded";
}

/** A worker, or the way to one that is elsewhere. */
export type Link = Endpoint & { terminate(): void };

/** A worker whose calls settle even if it fails to load, or is ended. */
export class Thread<Api> {
  private readonly worker: Link;
  private readonly remote: Remote<Api>;
  private readonly pending = new Set<(cause: Error) => void>();
  private cause?: Error;

  /** A string is a worker's script, relative to the page. */
  constructor(source: string | Link) {
    this.worker = typeof source === "string" ? this.start(source) : source;
    this.remote = wrap(this.worker);
  }

  call<T>(method: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.cause) return reject(this.cause);
      this.pending.add(reject);
      void method(this.remote).then(resolve, reject).finally(() => this.pending.delete(reject));
    });
  }

  /** Listens to what the worker posts by itself, until the signal. It comes before the result of the call under way. */
  listen(listener: (data: unknown) => void, signal: AbortSignal): void {
    this.worker.addEventListener("message", (event) => listener((event as MessageEvent).data), { signal });
  }

  end(cause: Error = new Ended()): void {
    this.cause ??= cause;
    this.worker.terminate();
    for (const reject of this.pending) reject(cause);
  }

  private start(script: string): Worker {
    const worker = new Worker(script, { type: "module" });
    // The event has a message only if the script has run.
    worker.addEventListener("error", ({ message }) => this.end(message ? new Error(message) : new NotLoaded(script)));
    return worker;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
