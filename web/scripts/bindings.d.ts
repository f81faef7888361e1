// What the scripts are given at build time, and what they give each other.

/** Every style sheet, joined. */
declare const STYLES: string;

/** The function that the whole engine is wrapped in. */
declare function wholeEngine(): void;

/** The exports of `web/src/platform`. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
declare namespace wasm_bindgen {
  function warmUp(): void;
  function encodingOf(bytes: Uint8Array): string;

  class Job {
    static begin(task: Uint8Array): Job | undefined;
    readonly isDone: boolean;
    readonly wantsWorker: boolean;
    work(millis: number): Uint8Array;
    free(): void;
  }

  class Call {
    constructor(name: string, options: string[]);
    task(): Uint8Array | undefined;
    reply(report: Uint8Array): string | undefined;
    free(): void;
  }

  class Widget {
    constructor(
      root: Element,
      host: Host,
      languages: string,
      seed: number,
      page: string,
      script: string,
    );
    configure(options: string[]): void;
    dropped(text?: string): void;
    pause(): void;
    drawn(): void;
    open(fragment: string): void;
    recall(settings: string): void;
    preferDark(dark: boolean): void;
    pressKey(key: string): boolean;
    tick(millis: number): void;
    loadFailed(): void;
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
  mount(place: Place): Mounted;
  /** `options` are keys and values in turn, here and below. */
  call(name: string, options: string[], signal?: AbortSignal): Promise<unknown>;
}

interface Place {
  element: HTMLElement;
  shadow: ShadowRoot;
  /** The addresses to share. `script` is empty in the single file. */
  home: { page: string; script: string };
  /** Where to go on from, if the element was mounted before. */
  link?: string;
  hadFocus: boolean;
  /** Fetches the engine with every view, and mounts that in place of this one. */
  upgrade(): Promise<void>;
}

interface Mounted {
  /** What is on screen. */
  readonly link?: string;
  configure(options: string[]): void;
  destroy(): void;
}

interface EngineScript extends HTMLScriptElement {
  startEngine?: (module: WebAssembly.Module) => Promise<Engine>;
}
