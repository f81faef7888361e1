// What the build gives the scripts.

/** Names this build of the engines. */
declare const BUILD: string;

/** The engine that this script is part of. */
declare const PART: import("./contract.js").EnginePart;

/** The folder of the site that has Python. */
declare const PYTHON: string;

/** A file of the harness, as text. */
declare module "*.py" {
  const source: string;
  export default source;
}

/** Every key of a link, with spaces between. */
declare const KEYS: string;

/** The attributes of the message `loader`, each in every language. */
declare const WORDS: Record<"loading" | "again" | import("./loader/faults.js").Kind, string[]>;

/** The function that the whole engine is wrapped in. Each call makes a new one. */
declare function wholeEngine(): typeof import("./engine/engine.js");

/** The style sheets of this engine's views, joined. */
declare module "jiugong-styles" {
  const styles: string;
  export default styles;
}

/** An engine as a module, for bundlers. */
declare module "*.mjs" {
  export const wasm: string;
  export default wholeEngine;
}

/** The exports of `web/engines/files`. */
declare module "jiugong-file-bindings" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function textOf(name: string, bytes: Uint8Array, encoding: string, lang: string): string;
  export function workbook(rows: string): Uint8Array<ArrayBuffer>;
  export function sourceFor(request: Uint8Array): string | undefined;
  export function answer(request: Uint8Array, browser: object): Uint8Array | undefined;
  export function isWanted(path: string): boolean;

  export class ClassReader {
    constructor(name: string, encoding: string, lang: string);
    checkSize(file: string, bytes: number): void;
    addZip(bytes: Uint8Array): void;
    add(path: string, content?: Uint8Array): void;
    /** It frees the reader. */
    finish(isExpected: boolean, cores: number, browser: object): Uint8Array | undefined;
    free(): void;
  }
}

/** The exports of `web/src/platform`. */
declare module "jiugong-bindings" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function warmUp(): void;
  export function helperOf(
    task: Uint8Array,
    cores: number,
    bytes: number,
    place: number,
  ): Uint8Array | undefined;
  export function wantsHelp(report: Uint8Array): boolean;
  export function withHelp(report: Uint8Array, help: Uint8Array): Uint8Array | undefined;
  export function shareOf(
    task: Uint8Array,
    cores: number,
    bytes: number,
    place: number,
  ): Uint8Array | undefined;
  export function joinedReport(reports: Uint8Array): Uint8Array | undefined;
  export function isGrading(task: Uint8Array): boolean;
  export function isOfChapter(task: Uint8Array): boolean;
  export function orderIn(report: Uint8Array): string | undefined;
  export function afterRun(report: Uint8Array, run: string): Uint8Array | undefined;

  export class Job {
    static begin(task: Uint8Array): Job | undefined;
    readonly isDone: boolean;
    readonly wantsWorker: boolean;
    readonly isAwaited: boolean;
    work(millis: number): Uint8Array;
    free(): void;
  }

  export class Call {
    constructor(name: string, options: string[]);
    task(): Uint8Array | undefined;
    needsLessons(): boolean;
    reply(report: Uint8Array): string | undefined;
    free(): void;
  }

  export class RootHandle {
    constructor(root: Element);
  }

  export class Widget {
    constructor(
      root: RootHandle,
      host: import("./engine/host.js").Host,
      languages: string,
      seed: number,
      page: string,
      script: string,
    );
    open(fragment: string): void;
    resume(memo: string): void;
    recover(memo: string): void;
    revisit(memo: string): void;
    snapshot(): Uint8Array | undefined;
    takeOver(snapshot: Uint8Array, texts: string): void;
    configure(options: string[]): void;
    dropped(text: string): void;
    fileFailed(cause: string): void;
    labReply(reply: Uint8Array): void;
    openPictures(): void;
    picture(news: string): void;
    printed(): void;
    saveFailed(): void;
    pause(): void;
    drawn(): void;
    recall(settings: string): void;
    stored(key: string, text: string): void;
    preferDark(dark: boolean): void;
    pressKey(key: string): boolean;
    pressClicker(isForward: boolean): boolean;
    stopPresenting(): void;
    showOverview(isOn: boolean): void;
    selectDot(dot: number): void;
    tick(millis: number): void;
    loadFailed(): void;
    report(job: number, report: Uint8Array): void;
    fail(job: number): void;
    loadingPython(percent?: number): void;
    saved(name: string, text: string, isDoubtful: boolean): void;
    forgetSaved(): void;
    copied(refused?: string): void;
    forgetCopy(): void;
    destroy(): void;
  }
}
