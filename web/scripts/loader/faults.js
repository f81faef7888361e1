// Why there is no engine, in both languages: the texts that an engine has are not at hand.

const WORDS = {
  connection: [
    "Jiugong could not load. Check the connection and try again.",
    "九宫加载失败，请检查网络后重试。",
  ],
  crash: [
    "Jiugong met an error and stopped. What you entered is kept.",
    "九宫遇到错误，已停止运行。你输入的内容都还在。",
  ],
  old: [
    "This browser is too old for Jiugong, which needs Chrome 96, Firefox 97, iOS 15.1 or later.",
    "浏览器版本过旧。九宫需要 Chrome 96、Firefox 97、iOS 15.1 或更新的版本。",
  ],
  policy: [
    "This page’s security policy forbids WebAssembly. It needs script-src 'wasm-unsafe-eval'.",
    "本页面的安全策略禁止 WebAssembly，需要加上 script-src 'wasm-unsafe-eval'。",
  ],
  bundled: [
    'jiugong.js cannot find its engine. Load it with a script tag, or import the package "jiugong".',
    "jiugong.js 找不到引擎文件。请用 script 标签加载，或导入 jiugong 软件包。",
  ],
};

export class Fault extends Error {
  /** @param {keyof typeof WORDS} kind */
  constructor(kind) {
    super(WORDS[kind][0]);
    this.lines = WORDS[kind];
    this.mayPass = kind === "connection" || kind === "crash";
  }
}

/** A module with nothing but a reference type, the newest feature of wasm that the engine uses. */
const PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0]);

/** Rejects with a `Fault` where no engine could run. */
export async function checkBrowser() {
  const hasWasm = typeof WebAssembly === "object" && WebAssembly.validate(PROBE);
  if (!hasWasm || !CSS.supports("aspect-ratio", "1")) throw new Fault("old");
  await WebAssembly.compile(PROBE).catch(() => Promise.reject(new Fault("policy")));
}
