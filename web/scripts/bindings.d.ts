// What the scripts are given at build time, and what they give each other.

/** Every style sheet, joined. */
declare const STYLES: string;

/** The function that the whole engine is wrapped in. */
declare function wholeEngine(): void;

/** The exports of `web/src/platform`. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
declare namespace wasm_bindgen {
  function warmUp(): void;

  class Job {
    static begin(task: Uint8Array): Job | undefined;
    readonly isDone: boolean;
    work(millis: number): Uint8Array;
    free(): void;
  }

  class Widget {
    constructor(root: Element, host: Host, languages: string, seed: number);
    open(fragment: string): void;
    recall(settings: string): void;
    preferDark(dark: boolean): void;
    pressKey(key: string): boolean;
    tick(): void;
    report(job: number, report: Uint8Array): void;
    copied(refused?: string): void;
    forgetCopy(): void;
    destroy(): void;
  }
}

/**
 * What the loader gets from the engine. A cached loader can meet a newer engine, so this may gain
 * members but never lose or change one.
 */
interface Engine {
  mount(element: HTMLElement, shadow: ShadowRoot): Mounted;
}

interface Mounted {
  destroy(): void;
}

interface EngineScript extends HTMLScriptElement {
  startEngine?: (module: WebAssembly.Module) => Promise<Engine>;
}
