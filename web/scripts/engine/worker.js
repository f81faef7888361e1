import init from "jiugong-bindings";
import { Slicer } from "./slicer.js";

/** The worker's side: first comes the module, then tasks, and bare ids that cancel them. */
export function serveAsWorker() {
  const slicer = new Slicer(() => false);
  /** @type {Promise<unknown> | undefined} */
  let ready;
  const fail = () => self.postMessage({ failed: true });
  self.onmessageerror = fail;
  self.onmessage = ({ data: { module, id, task } }) => {
    ready ??= init({ module_or_path: module }).then(() => self.postMessage({}));
    /** @type {import("./slicer.js").Listener} */
    const listener = (report, isDone) => self.postMessage({ id, report, isDone });
    ready.then(() => (task ? slicer.add(id, { task, listener }) : slicer.remove(id))).catch(fail);
  };
}
