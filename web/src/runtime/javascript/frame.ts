// Runs in the frame of sandbox.ts, and starts and ends the workers there.

import { expose, windowEndpoint } from "comlink";

const workers = new Map<number, Worker>();
let url: string;

const api = {
  /** Keeps the workers' script in memory, so that a thousand cases are not a thousand requests. */
  load(script: string): void {
    url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  },

  start(id: number, port: MessagePort): void {
    const worker = new Worker(url);
    worker.postMessage(null, [port]);
    workers.set(id, worker);
  },

  end(id: number): void {
    workers.get(id)?.terminate();
    workers.delete(id);
  },

  ping: (): boolean => true,
};

export type FrameApi = typeof api;
expose(api, windowEndpoint(parent));
