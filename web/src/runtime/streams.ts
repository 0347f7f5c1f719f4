// A run's input, output and files, the same in every language.

import type { Ending, Run, Task } from "../engine/types";

/** A program that prints more bytes than this for one case is stopped, as by the command. */
const MOST_OUTPUT = 8 << 20;
/** Only this many of the last characters of the standard error are kept. */
const KEPT_ERRORS = 4000;
/** A run tells the page of at most this many missing files. */
const MOST_MISSING_FILES = 32;

/** What a worker tells the page at once, because it may be killed before the run ends. */
export interface Notice {
  hasReadStdin?: true;
  missingFile?: string;
}

/** The ways to crash that have no exit code. The page puts them into words. */
export type Crash = "abort" | "exception" | "trap" | "full-heap";

/** The rest of a run. */
export interface Outcome extends Omit<Run, "ending" | "hasReadStdin" | "missingFiles"> {
  ending: Ending<Crash>;
  /** Whether its worker cannot run another case. */
  isSpent?: boolean;
}

/** Unwinds a program that prints too much. */
class Flood extends Error {}

export type Sink = (data: Uint8Array | string) => void;

class Text {
  text = "";
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  add(data: Uint8Array | string): void {
    this.text += typeof data === "string" ? data : this.decoder.decode(data, { stream: true });
  }
}

export class Streams {
  readonly input: Uint8Array<ArrayBuffer>;
  private readonly start = performance.now();
  private readonly output = new Text();
  private readonly errors = new Text();
  private readonly files = new Map<string, Text>();
  private readonly missingFiles = new Set<string>();
  private written = 0;
  private hasReadStdin = false;

  constructor(
    private readonly task: Task,
    private readonly page: { postMessage(notice: Notice): void } = self,
  ) {
    this.input = new TextEncoder().encode(task.input);
  }

  readonly stdout: Sink = (data) => this.write(this.output, data);

  readonly stderr: Sink = (data) => {
    // What follows a flood is the noise of being stopped.
    if (this.written > MOST_OUTPUT) return;
    this.errors.add(data);
    if (this.errors.text.length > 2 * KEPT_ERRORS) this.errors.text = this.errors.text.slice(-KEPT_ERRORS);
  };

  onStdinRead(): void {
    if (!this.hasReadStdin) this.page.postMessage({ hasReadStdin: true });
    this.hasReadStdin = true;
  }

  /** Whether the file of this name holds the input. */
  holdsInput(name: string): boolean {
    if (/(^|\/)dev\/(stdin|fd\/0)$/.test(name)) {
      this.onStdinRead();
      return true;
    }
    if (this.task.inputFiles.includes(name)) return true;
    if (!this.missingFiles.has(name) && this.missingFiles.size < MOST_MISSING_FILES) {
      this.missingFiles.add(name);
      this.page.postMessage({ missingFile: name });
    }
    return false;
  }

  /** Opens a file for writing. */
  create(name: string): Sink {
    if (name.endsWith("dev/stdout")) return this.stdout;
    if (/dev\/(stderr|null)$/.test(name)) return this.stderr;
    const file = this.files.get(name) ?? new Text();
    this.files.set(name, file);
    return (data) => this.write(file, data);
  }

  outcome(ending: Ending<Crash>): Outcome {
    return {
      ending: this.written > MOST_OUTPUT ? { kind: "flooded" } : ending,
      stdout: this.output.text,
      stderr: this.errors.text.slice(-KEPT_ERRORS),
      seconds: (performance.now() - this.start) / 1000,
      writtenFiles: [...this.files].map(([name, { text }]) => [name, text]),
    };
  }

  private write(to: Text, data: Uint8Array | string): void {
    if (this.written > MOST_OUTPUT) throw new Flood();
    this.written += data.length;
    to.add(data);
  }
}

export function exited(code: number): Ending<Crash> {
  return code === 0 ? { kind: "finished" } : { kind: "exited", code };
}
