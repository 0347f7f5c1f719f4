import { create } from "chainfall:page";
import { type Remote, transfer, windowEndpoint, wrap } from "comlink";
import { type Link, NotLoaded } from "../../thread";
import type { FrameApi } from "./frame";

/** A frame that gives no answer for this many milliseconds has died. */
const PATIENCE = 3000;

const SCRIPT = "javascript-worker.js";

/**
 * A sandboxed frame that holds the workers. A worker whose heap is full takes its process with it,
 * and a browser that isolates such frames then spares the page. It also hides the page's storage.
 */
export class Sandbox {
  private lastId = 0;

  private constructor(
    private readonly frame: HTMLIFrameElement,
    private readonly remote: Remote<FrameApi>,
  ) {}

  static async open(signal: AbortSignal): Promise<Sandbox> {
    const response = await fetch(SCRIPT, { signal }).catch(() => Response.error());
    const script = response.ok && (await response.text().catch(() => ""));
    if (!script) throw new NotLoaded(SCRIPT);
    const frame = create("iframe", { hidden: true, srcdoc: '<script src="javascript-frame.js"></script>' });
    frame.sandbox.add("allow-scripts");
    await new Promise((resolve) => {
      frame.addEventListener("load", resolve);
      document.body.append(frame);
    });
    const sandbox = new Sandbox(frame, wrap(windowEndpoint(frame.contentWindow!)));
    if (await sandbox.hasDied(5 * PATIENCE)) throw new NotLoaded(SCRIPT);
    await sandbox.remote.load(script);
    return sandbox;
  }

  startWorker(): Link {
    const id = ++this.lastId;
    const { port1, port2 } = new MessageChannel();
    void this.remote.start(id, transfer(port2, [port2]));
    const terminate = (): void => {
      port1.close();
      void this.remote.end(id);
    };
    return Object.assign(port1, { terminate });
  }

  /** A frame that has died is also removed. */
  async hasDied(patience = PATIENCE): Promise<boolean> {
    const silence = new Promise((resolve) => setTimeout(resolve, patience, false));
    if (await Promise.race([this.remote.ping(), silence])) return false;
    this.frame.remove();
    return true;
  }
}
