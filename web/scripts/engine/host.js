// Does for one element what its state asks of the browser. `web/src/platform/host.rs` calls it.

import { RootHandle, Widget } from "jiugong-bindings";
import styles from "jiugong-styles";
import { Address, withTexts } from "./address.js";
import { copierFor } from "./clipboard.js";
import { Controls } from "./controls.js";
import { crashed } from "./crash.js";
import { guardDoubleClicks } from "./double-clicks.js";
import { FileInput } from "./files.js";
import { FocusKeeper } from "./focus-keeper.js";
import { Keys } from "./keys.js";
import { lessons } from "./lessons.js";
import { PendingJobs } from "./pending-jobs.js";
import { Site } from "./site.js";
import { stayOnSlide } from "./slide.js";
import { tickerFor } from "./ticker.js";
import { followWidth } from "./width.js";

/** @import { Place, State, Texts } from "../contract.js" */
/** @import { Jobs } from "./jobs.js" */

/**
 * Yew never lets go of a root or its listeners, so each is used again, as by one Share preview
 * after another.
 * @type {{ root: HTMLElement, handle: RootHandle }[]}
 */
const spareRoots = [];

function newRoot() {
  const root = document.createElement("div");
  return { root, handle: new RootHandle(root) };
}

export class Host {
  #yewRoot = spareRoots.pop() ?? newRoot();
  #place;
  #widget;
  #pendingJobs;
  #tickEvery;
  #copy;
  #keys;
  #focusKeeper;
  #controls;
  #fileInput;
  #guide;
  #downloads;
  #labFiles;
  #trees;
  #editors;
  #presenter;
  #store;
  /** @type {Site | undefined} */
  #site;
  /** @type {Address | undefined} */
  #address;
  #lifetime = new AbortController();
  #wantsFullEngine = false;
  #isUpgrading = false;
  /** Set if this takes over from an engine that had the focus. */
  #wantsFocus;
  /** @type {Texts} */
  #texts = {};
  #crashes;
  /** @type {string | undefined} */
  #memo;

  /** @type {string | undefined} */
  link;

  /** @param {Place} place @param {Jobs} jobs */
  constructor(place, jobs) {
    const { element, shadow, home, state } = place;
    const { signal } = this.#lifetime;
    const ownsPage = element.hasAttribute("page");
    this.#place = place;
    // The focus in a dialog does not count as within its element.
    this.#wantsFocus = place.hadFocus || state?.live?.opener !== undefined;
    this.#memo = state?.memo;
    this.#texts = state?.texts ?? {};
    this.#crashes = state?.crashes ?? 0;

    const { root, handle } = this.#yewRoot;
    // A frame's height may follow its content, so there only the stage follows the height.
    root.className = "root";
    if (ownsPage) root.classList.add(parent === self ? "fills-screen" : "fills-frame");
    shadow.replaceChildren(
      Object.assign(document.createElement("style"), { textContent: styles }),
      root,
    );
    signal.addEventListener("abort", () => root.remove());
    crashed.addEventListener("abort", () => this.#onCrash(), { signal });
    followWidth(root, signal);
    stayOnSlide(element, signal);
    guardDoubleClicks(shadow, signal);
    this.#focusKeeper = new FocusKeeper(shadow);
    this.#controls = new Controls(root, signal);

    const languages = navigator.languages.join();
    const widget = new Widget(handle, this, languages, Math.random(), home.page, home.script);
    this.#widget = widget;
    this.#pendingJobs = new PendingJobs(jobs, place, widget, signal);
    this.#tickEvery = tickerFor(widget, signal);
    this.#copy = copierFor(widget, signal);
    this.#keys = new Keys(root, (key) => widget.pressKey(key), { ownsPage, signal });
    this.#fileInput = new FileInput(root, place, widget, signal);
    for (const type of ["pointerdown", "keydown"]) {
      root.addEventListener(type, () => this.#trustState(), { passive: true, signal });
    }

    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.addEventListener("change", () => widget.preferDark(dark.matches), { signal });
    widget.preferDark(dark.matches);

    if (ownsPage) {
      this.#site = new Site(element, widget, () => jobs.isBusy || this.#isUpgrading, signal);
      this.#address = new Address(widget, {
        mayStore: this.#site.isWhole,
        example: element.dataset.example,
        signal,
      });
    }
    const mayStore = this.#site?.isWhole ?? false;
    this.#guide = lessons && new lessons.Guide(root, widget, { element, mayStore, signal });
    this.#downloads = lessons && new lessons.Downloads(place, widget, signal);
    this.#labFiles =
      lessons &&
      new lessons.LabFiles(root, widget, {
        place,
        fileInput: this.#fileInput,
        downloads: this.#downloads,
        signal,
      });
    this.#trees = lessons && new lessons.Trees(root, widget, signal);
    this.#editors = lessons && new lessons.Editors(root, jobs.pythonFolder, signal);
    this.#presenter = lessons && new lessons.Presenter(root, widget, { element, ownsPage, signal });
    lessons?.workMenus(root, signal);
    this.#store = lessons?.storeFor(element, widget, signal);
    if (state) this.#restore(state);
    else if (place.link !== undefined) widget.open(place.link);
    else this.#address?.open();
  }

  /** @param {State} state */
  #restore({ memo, texts, crashes, live }) {
    if (live?.build === BUILD) {
      this.#fileInput.photo = live.photo;
      this.#widget.takeOver(live.snapshot, withTexts("", texts));
      this.#keys.isChoosingTab = live.isChoosingTab;
      this.#pendingJobs.adopt(live.jobs);
      return;
    }
    for (const job of live?.jobs.values() ?? []) job.cancel();
    if (crashes === 0) this.#widget.resume(withTexts(memo, texts));
    // A view that crashes again as it opens is left for Solve, which does no work unasked.
    else this.#widget.recover(withTexts(memo, texts) + (crashes > 1 ? "&view=solve" : ""));
  }

  /** A state that lasted until the user acted is not what crashed the engine. */
  #trustState() {
    this.#crashes = 0;
  }

  /** @returns {State | undefined} */
  get state() {
    if (this.#memo === undefined) return undefined;
    return { memo: this.#memo, texts: this.#texts, crashes: this.#crashes };
  }

  /** @param {string[]} options */
  configure(options) {
    this.#widget.configure(options);
  }

  handOver() {
    const { state } = this;
    const snapshot = this.#widget.snapshot();
    if (state && snapshot) {
      state.live = {
        build: BUILD,
        snapshot,
        jobs: this.#pendingJobs.release(),
        isChoosingTab: this.#keys.isChoosingTab,
        opener: this.#controls.opener,
        photo: this.#fileInput.photo,
      };
    }
    this.destroy();
    return state;
  }

  destroy() {
    this.#lifetime.abort();
    this.#widget.destroy();
    spareRoots.push(this.#yewRoot);
  }

  #onCrash() {
    this.#lifetime.abort();
    this.#crashes++;
    queueMicrotask(() => this.#place.onCrash?.());
  }

  /** @param {boolean} isWanted */
  async wantFullEngine(isWanted) {
    this.#wantsFullEngine = isWanted;
    if (!isWanted || this.#isUpgrading) return;
    this.#isUpgrading = true;
    try {
      // Someone who has gone back to Solve meanwhile must not have it redrawn under their hands.
      await this.#place.upgrade(() => this.#wantsFullEngine);
    } catch {
      if (!this.#lifetime.signal.aborted) this.#widget.loadFailed();
    }
    this.#isUpgrading = false;
  }

  willRender() {
    this.#focusKeeper.before();
    this.#trees?.willRender();
  }

  /**
   * @param {string} title
   * @param {string} lang
   * @param {string} theme
   * @param {number} tickMillis 0 while nothing plays.
   */
  rendered(title, lang, theme, tickMillis) {
    if (this.#lifetime.signal.aborted) return;
    const { shadow } = this.#place;
    this.#tickEvery(tickMillis);
    if (this.#wantsFocus) this.#controls.takeFocus(this.#place.state?.live?.opener);
    this.#wantsFocus = false;
    this.#controls.update();
    this.#editors?.update();
    this.#focusKeeper.after();
    this.#trees?.update();
    this.#presenter?.update();
    this.#guide?.update(this.#fileInput.photo);
    if (this.#guide) this.#fileInput.photo = undefined;
    this.#downloads?.update();
    const app = shadow.querySelector(".app");
    if (app) this.#site?.show({ title, lang, theme, app });
  }

  /** @param {string} link @param {string} memo @param {boolean} isNewEntry */
  record(link, memo, isNewEntry) {
    if (this.#lifetime.signal.aborted) return;
    this.link = link;
    this.#memo = memo;
    this.#address?.show({ link, memo, texts: this.#texts }, isNewEntry, this.#trees?.isOnShow);
  }

  /** @param {string} key @param {string} text @param {boolean} isPrivate */
  keep(key, text, isPrivate) {
    this.#texts = { ...this.#texts, [key]: { text, isPrivate } };
  }

  /** @param {number} id @param {Uint8Array} task @param {boolean} canDo */
  run(id, task, canDo) {
    if (!this.#lifetime.signal.aborted) this.#pendingJobs.run(id, task, canDo);
  }

  /** @param {number} id */
  cancel(id) {
    this.#pendingJobs.cancel(id);
  }

  /** @param {string} json @param {string} text */
  copyDocument(json, text) {
    this.#copy(text, lessons?.copyDocument(json, text));
  }

  /** @param {string} text */
  copy(text) {
    this.#copy(text);
  }

  /** @param {string} settings */
  remember(settings) {
    this.#site?.remember(settings);
  }

  /** @param {string} key @param {string} text */
  store(key, text) {
    this.#store?.put(key, text);
  }

  /** @param {string} key */
  fetch(key) {
    this.#store?.fetch(key);
  }

  /** @param {string} name @param {string} json */
  emit(name, json) {
    const detail = JSON.parse(json);
    if (name === "score") this.#site?.postScore(detail);
    // After the render, so that a listener may change or remove the element.
    queueMicrotask(() =>
      this.#place.element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true })),
    );
  }

  /** @param {string} name @param {string} text */
  save(name, text) {
    this.#downloads?.text(name, text);
  }

  /** @param {string} name @param {string} rows @param {string} csv */
  saveWorkbook(name, rows, csv) {
    this.#downloads?.workbook(name, rows, csv);
  }

  /** @param {string} name @param {string} json @param {string} text */
  saveDocument(name, json, text) {
    this.#downloads?.document(name, json, text);
  }

  /** @param {string} fragment */
  savePage(fragment) {
    this.#downloads?.page(fragment);
  }

  /** @param {string} fragment @param {string} title */
  saveCourse(fragment, title) {
    this.#downloads?.course(fragment, title);
  }

  /** @param {Uint8Array} request */
  askFiles(request) {
    this.#labFiles?.ask(request);
  }

  /** @param {number} slot @param {Uint32Array} numbers */
  keepDots(slot, numbers) {
    this.#trees?.keep(slot, numbers);
  }

  /** @param {string} encoding @param {string} lang */
  readFilesAs(encoding, lang) {
    Object.assign(this.#fileInput, { encoding, lang });
  }

  /** @param {string} encoding */
  readFileAgain(encoding) {
    this.#fileInput.read(undefined, encoding);
  }

  awaitFrame() {
    const notify = () => this.#lifetime.signal.aborted || this.#widget.drawn();
    requestAnimationFrame(() => setTimeout(notify));
  }

  print() {
    // Printing stops the page, so it waits until this render is over.
    const onOver = () => this.#lifetime.signal.aborted || this.#widget.printed();
    setTimeout(() => lessons?.printAlone(this.#place.element, onOver));
  }

  /** @param {string} id @param {number} top */
  scroll(id, top) {
    this.#place.shadow.getElementById(id)?.scrollTo({ top });
  }

  /** @param {string} id */
  reveal(id) {
    // Inside another page, this would scroll that page.
    if (!this.#site?.isWhole) return;
    this.#place.shadow.getElementById(id)?.scrollIntoView({ block: "nearest" });
  }
}
