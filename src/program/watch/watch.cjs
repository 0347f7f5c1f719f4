// Node loads this before the program, and a second thread samples the program's stack. `own_play/log.rs` describes the log.
const { Worker, isMainThread } = require("node:worker_threads");

if (isMainThread) {
  new Worker(__filename, { execArgv: [] }).unref();
} else {
  const { appendFileSync } = require("node:fs");
  const session = new (require("node:inspector").Session)();
  const names = new Map();
  const log = (line) => appendFileSync(process.env.CHAINFALL_LOG, `${line}\n`);
  let samples = 0;
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }) => names.set(params.scriptId, params.url.split("/").pop()));
  session.on("Debugger.paused", ({ params }) => {
    const name = (id) => Buffer.from(decodeURIComponent(names.get(id) ?? "")).toString("hex");
    log(`stack ${params.callFrames.map(({ location }) => `${name(location.scriptId)}:${location.lineNumber + 1}`).join(" ")}`);
    if (++samples === 30) {
      log("cut");
      process.kill(process.pid, "SIGKILL");
    }
    session.post("Debugger.resume");
  });
  setTimeout(() => session.post("Debugger.enable", () => setInterval(() => session.post("Debugger.pause"), 10)), 700);
  setInterval(() => {}, 1000);
}
