import { Thread } from "../../thread";
import type { Build, RunApi } from "../language";
import { Sandbox } from "./sandbox";
import { functionBody } from "./script";
import type { JavaScriptApi } from "./worker";

/** Starting a worker takes longer than most cases, so this many start while one runs. */
const SPARES = 2;

let sandbox: Sandbox | undefined;

export const build: Build = async (source, site) => {
  const body = functionBody(source);
  const spares: Thread<JavaScriptApi>[] = [];

  const hasDied = async (): Promise<boolean> => {
    if (!(await sandbox?.hasDied())) return false;
    sandbox = undefined;
    for (const spare of spares.splice(0)) spare.end();
    return true;
  };

  const start = async (): Promise<Thread<RunApi>> => {
    sandbox ??= await Sandbox.open(site.signal);
    while (spares.length <= SPARES) spares.push(site.own(new Thread(sandbox.startWorker())));
    const [thread] = spares.splice(0, 1);
    await thread.call((worker) => worker.prepare(body));
    return thread;
  };

  // The last test may have been stopped before it saw the frame die.
  await hasDied();
  return { start, hasDied };
};
