// Between the loader and an engine. A cached loader can meet a newer engine, so these may gain
// optional members but never lose or change one.

import type { Documents } from "./documents/report.js";

/** For Solve alone, or for every view. See `web/src/engines.rs`. */
export type EnginePart = "solve" | "lessons";
export type Part = EnginePart | "files" | "documents";

export interface Files {
  readonly isDead?: boolean;
  /** Its text, or why it has none. An empty `encoding` is guessed. */
  read(file: Blob, encoding: string, lang: string): Promise<string | Jiugong.Refusal>;
  /** `rows` is JSON. */
  workbook(rows: string): Uint8Array<ArrayBuffer>;
  /** A request and its reply are those of `crates/words/src/grade/exchange.rs`. */
  answerLab(request: Uint8Array, page: LabPage): Promise<Uint8Array | undefined>;
  /** Such a reply, or why there is none. Nothing if it has no programs, and none are expected. */
  readClass(
    dropped: Dropped[],
    how: { encoding: string; lang: string; isExpected: boolean },
    page: LabPage,
  ): Promise<Uint8Array | string | undefined>;
}

export type Dropped = File | FileSystemEntry;

/** What a programming lab's files need of the element that asks for them. */
export interface LabPage {
  script: string;
  mayStore: boolean;
  save(name: string, content: Uint8Array<ArrayBuffer>, text: string): void;
  saveDocument(name: string, json: string, text: string): void;
}

/** Gives a part, once it has loaded. */
export type Parts = <Name extends Part>(
  part: Name,
) => Promise<Name extends "files" ? Files : Name extends "documents" ? Documents : Engine>;

export interface Engine {
  readonly part: EnginePart;
  /** It has crashed, and must be replaced. */
  readonly isDead?: boolean;
  mount(place: Place): Mounted;
  /** Does a job for the small engine, which has only the basic searches. */
  run?: import("./engine/jobs.js").Jobs["run"];
  /** `options` are keys and values in turn, here and below. It gives nothing if it lacks the search. */
  call(name: string, options: string[], signal?: AbortSignal): Promise<unknown>;
}

export interface Place {
  element: HTMLElement;
  shadow: ShadowRoot;
  /** The addresses to share. Each is empty where there is no such file. */
  home: { page: string; script: string };
  /** Where to go on from, if the element was mounted before. `state` says more than `link`. */
  link?: string;
  state?: State;
  hadFocus: boolean;
  /** Fetches the engine with every view. If `isStillWanted`, it is mounted in place of this one. */
  upgrade(isStillWanted: () => boolean): Promise<void>;
  files?(): Promise<Files>;
  documents?(): Promise<Documents>;
  /** An engine that has every search, left unmounted. */
  solver?(): Promise<Engine>;
  /** The engine has crashed, and has let go of the element. */
  onCrash?(): void;
}

export interface Mounted {
  /** What is on screen. */
  readonly link?: string;
  /** Undefined until it has drawn. */
  readonly state?: State;
  configure(options: string[]): void;
  /** Ends it, but leaves its jobs running for the engine that is given the result. */
  handOver(): State | undefined;
  destroy(): void;
}

/** What outlives a mount. */
export interface State {
  memo: string;
  texts: Texts;
  /** The engines that have crashed on this state, with no input since. */
  crashes: number;
  /** Only from `handOver`, and only for an engine of the same build. */
  live?: {
    build: string;
    snapshot: Uint8Array;
    jobs: Map<number, import("./engine/jobs.js").JobHandle>;
    isChoosingTab: boolean;
    opener?: string;
    photo?: File;
  };
}

/** Pasted texts, by their keys in a memo. */
export type Texts = Record<string, { text: string; isPrivate: boolean }>;

export type Started = Engine | Files | Documents;
export type StartEngine = (module: WebAssembly.Module) => Promise<Started>;

export interface EngineScript extends HTMLScriptElement {
  startEngine?: StartEngine;
}
