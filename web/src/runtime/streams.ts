// A run's input, output and files, the same in every language.

import type { Ending, Run } from "../engine/types";

/** A program that prints more bytes than this for one case is stopped, as by the command. */
const MOST_OUTPUT = 8 << 20;
/** Only this many of the last characters of the standard error are kept. */
const KEPT_ERRORS = 4000;

export interface Task {
  input: string;
  seconds: number;
  /** Whether a file that is opened for reading holds the input. If not, there is no such file. */
  servesFiles: boolean;
}

export interface Outcome extends Run {
  /** Whether it looked for a file in vain, and did not read its standard input. Unknown if it was killed. */
  lacksFile?: boolean;
  /** The file that gave it the input. */
  inputFile?: string;
  /** The file that `stdout` was taken from. */
  outputFile?: string;
  /** Whether its worker cannot run another case. */
  isSpent?: boolean;
}

/** The program needs something that a judge has and the browser lacks, so it cannot be judged. */
export class Unsupported extends Error {}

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
  hasReadStdin = false;
  private readonly start = performance.now();
  private readonly output = new Text();
  private readonly errors = new Text();
  private readonly files = new Map<string, Text>();
  private written = 0;
  private hasMissedFile = false;
  private inputFile?: string;

  constructor(private readonly task: Task) {
    this.input = new TextEncoder().encode(task.input);
  }

  readonly stdout: Sink = (data) => this.write(this.output, data);

  readonly stderr: Sink = (data) => {
    // What follows a flood is the noise of being stopped.
    if (this.written > MOST_OUTPUT) return;
    this.errors.add(data);
    if (this.errors.text.length > 2 * KEPT_ERRORS) this.errors.text = this.errors.text.slice(-KEPT_ERRORS);
  };

  /** Whether the file of this name holds the input. */
  holdsInput(name: string): boolean {
    if (/(^|\/)dev\/(stdin|fd\/0)$/.test(name)) return (this.hasReadStdin = true);
    if (this.task.servesFiles) this.inputFile ??= name;
    else this.hasMissedFile = true;
    return this.task.servesFiles;
  }

  /** Opens a file for writing. */
  create(name: string): Sink {
    if (name.endsWith("dev/stdout")) return this.stdout;
    if (/dev\/(stderr|null)$/.test(name)) return this.stderr;
    const file = this.files.get(name) ?? new Text();
    this.files.set(name, file);
    return (data) => this.write(file, data);
  }

  /** If nothing was printed, the answer is in a file: by preference, one named for it. */
  outcome(ending: Ending): Outcome {
    const files = this.output.text.trim() ? [] : [...this.files].filter(([, { text }]) => text);
    const [outputFile, answer] = files.find(([name]) => /out|ans|res/i.test(name)) ?? files[0] ?? [];
    return {
      ending: this.written > MOST_OUTPUT ? { kind: "flooded" } : ending,
      stdout: (answer ?? this.output).text,
      stderr: this.errors.text.slice(-KEPT_ERRORS),
      seconds: (performance.now() - this.start) / 1000,
      lacksFile: this.hasMissedFile && !this.hasReadStdin,
      inputFile: this.inputFile,
      outputFile,
    };
  }

  private write(to: Text, data: Uint8Array | string): void {
    if (this.written > MOST_OUTPUT) throw new Flood();
    this.written += data.length;
    to.add(data);
  }
}

export function exited(code: number): Ending {
  return code === 0 ? { kind: "finished" } : { kind: "crashed", how: `exits with code ${code}` };
}
