import { Thread } from "../../thread";
import type { Build, RunApi } from "../language";
import { functionBody } from "./script";
import type { JavaScriptApi } from "./worker";

let script: string | undefined;

/** The worker's script in memory, so that a thousand cases are not a thousand requests. */
async function load(): Promise<string> {
  const response = await fetch("javascript-worker.js").catch(() => Response.error());
  if (!response.ok) throw new Error("The JavaScript runner could not be loaded. Check the connection, and try again.");
  return URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
}

export const build: Build = async (source, site) => {
  const body = functionBody(source);
  const url = (script ??= await load());
  const spawn = (): Thread<JavaScriptApi> => site.own(new Thread(url, "classic"));
  // Starting a worker takes longer than most cases, so the next ones start while this one runs.
  const spares = [spawn(), spawn()];
  const start = async (): Promise<Thread<RunApi>> => {
    spares.push(spawn());
    const [thread] = spares.splice(0, 1);
    await thread.call((worker) => worker.prepare(body));
    return thread;
  };
  return { start };
};
