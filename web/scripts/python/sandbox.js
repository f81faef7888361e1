// A worker that can reach neither the site's storage nor any server. Python can call any JavaScript,
// so the browser must enforce that: the frame has an origin of its own, and a policy that allows no address.

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>onmessage = ({ data, ports }) => {
  onmessage = null;
  new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" }).postMessage(null, ports);
}</script>`;
/** A page's own policy may bar the frame's script, and then nothing is ever heard. */
const SECONDS_TO_ANSWER = 10;

/** @typedef {{ run?: string, isSpent?: boolean, error?: string }} Reply */

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  /** @type {(reply?: Reply) => void} */
  #settle = () => {};

  /** Resolves to whether the worker has started. @param {string} script */
  async open(script) {
    this.#frame.setAttribute("sandbox", "allow-scripts");
    Object.assign(this.#frame, { hidden: true, srcdoc: FRAME });
    this.#frame.onload = () =>
      this.#frame.contentWindow?.postMessage(script, "*", [this.#channel.port2]);
    this.#channel.port1.onmessage = ({ data }) => this.#settle(Object(data));
    document.documentElement.append(this.#frame);
    return (await this.#reply(SECONDS_TO_ANSWER)) !== undefined;
  }

  /** Gives nothing if there is no reply in time. @param {object} message @param {number} seconds */
  ask(message, seconds) {
    this.#channel.port1.postMessage(message);
    return this.#reply(seconds);
  }

  /** A worker ends with its frame. */
  close() {
    this.#frame.remove();
    this.#channel.port1.close();
    this.#settle();
  }

  /** @param {number} seconds @returns {Promise<Reply | undefined>} */
  #reply(seconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, 1000 * seconds);
      this.#settle = (reply) => {
        clearTimeout(timer);
        resolve(reply);
      };
    });
  }
}
