// Node's readable streams and `readline`, over an input that is all there from the start.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import type { EventLoop } from "./loop";

/** Emits all its data as one chunk, once someone listens. */
export class Readable extends EventEmitter {
  readonly fd = 0;
  private isText = false;
  private isFlowing = false;
  private chunk: Buffer | string | null = null;

  constructor(
    private readonly loop: EventLoop,
    private readonly take: () => Buffer,
  ) {
    super();
    this.on("newListener", (event) => void (["data", "readable"].includes(event as string) && this.resume()));
  }

  setEncoding(): this {
    this.isText = true;
    return this;
  }

  resume(): this {
    if (this.isFlowing) return this;
    this.isFlowing = true;
    this.loop.later(() => {
      this.chunk = this.isText ? this.take().toString() : this.take();
      this.emit("data", this.chunk);
      this.emit("readable");
      this.loop.later(() => ["end", "close"].forEach((event) => this.emit(event)));
    });
    return this;
  }

  pause(): this {
    return this;
  }

  destroy(): this {
    return this;
  }

  read(): Buffer | string | null {
    const { chunk } = this;
    this.chunk = null;
    return chunk;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer | string> {
    yield await new Promise((resolve) => this.once("data", resolve));
  }
}

/** The `Interface` of `readline`. As in Node, a line that nobody is waiting for is lost. */
export class Lines extends EventEmitter {
  private isClosed = false;
  private asked?: (line: string) => void;
  private iterator?: AsyncGenerator<string>;

  constructor(
    input: Readable,
    private readonly output?: { write(text: string): unknown },
  ) {
    super();
    input.on("data", (chunk: Buffer | string) => {
      for (const line of chunk.toString().replace(/\n$/, "").split("\n")) {
        const { asked } = this;
        this.asked = undefined;
        if (asked) asked(line);
        else this.emit("line", line);
      }
    });
    input.on("end", () => this.close());
  }

  /** Without a callback, it is that of `readline/promises`. */
  question(prompt: string, answer?: (line: string) => void): Promise<string> {
    this.output?.write(prompt);
    return new Promise((resolve) => (this.asked = answer ?? resolve));
  }

  setPrompt(): void {}

  prompt(): void {}

  pause(): this {
    return this;
  }

  resume(): this {
    return this;
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    if (this.iterator) return this.iterator;
    const lines: string[] = [];
    this.on("line", (line: string) => lines.push(line));
    const closed = new Promise((resolve) => this.once("close", resolve));
    return (this.iterator = (async function* () {
      await closed;
      yield* lines;
    })());
  }
}
