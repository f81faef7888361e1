// <jiugong-puzzle>: it gets an engine, gives it the attributes, and keeps its state between engines.

import { Fault } from "./faults.js";
import { notice, waitingBoard } from "./notices.js";

/** @import { Engine, EnginePart, Mounted, Parts, State } from "../contract.js" */

/** Changing these leaves the replay where it is. */
const APPEARANCE = "lang theme views panels present embed speed letters picture numbers".split(" ");
const POSITION = "view step autoplay".split(" ");
const ATTRIBUTES = KEYS.split(" ");
const PUZZLE = ATTRIBUTES.filter((name) => !APPEARANCE.includes(name) && !POSITION.includes(name));
const BOOLEANS = ["autoplay", "embed", "present", "ask", "race", "numbers"];

/** @param {Parts} engine @param {string} script */
export function defineElement(engine, script) {
  class JiugongPuzzle extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    #shadow = this.attachShadow({ mode: "open" });
    /** @type {Mounted | undefined} */
    #mounted;
    /** @type {EnginePart | undefined} */
    #part;
    /** What the last mount left, for the next. @type {State | undefined} */
    #state;
    /** Attributes that the engine has not been told of. @type {Set<string>} */
    #changed = new Set();

    /** reveal.js tells a frame when its slide comes and goes, maybe before the engine is there. @param {MessageEvent} event */
    #noteSlide = ({ source, data }) => {
      if (source === parent && ["slide:start", "slide:stop"].includes(data))
        this.dataset.slide = data;
    };

    async connectedCallback() {
      if (this.hasAttribute("page")) addEventListener("message", this.#noteSlide);
      if (!this.#state) this.#show(waitingBoard(this.#option("start")));
      try {
        const loaded = await engine(this.#partNeeded());
        if (this.isConnected && !this.#mounted) this.#mount(loaded, false);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        this.#showFault(error);
      }
    }

    disconnectedCallback() {
      this.#mounted?.destroy();
      this.#forgetMount();
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      this.#changed.add(name);
      // Attributes set together are applied together.
      Promise.resolve().then(() => this.#passOnChanges());
    }

    /** @param {string} name */
    #option(name) {
      if (!this.#state && !this.hasAttribute("page")) return this.getAttribute(name);
      const fragment = this.#state?.memo ?? location.hash.slice(1);
      return new URLSearchParams(fragment).getAll(name).pop() ?? null;
    }

    /** A guess: if the small engine lacks what is asked for, it says so. @returns {EnginePart} */
    #partNeeded() {
      const [view] = (this.#option("view") || this.#option("views") || "solve").split(",");
      // The history, or an earlier mount, may hold what other views were left with.
      const before = this.#state ? this.#part : this.hasAttribute("page") && history.state?.part;
      const isPlain = view === "solve" && !this.#option("graph") && !this.#option("picture");
      return isPlain && (!before || before === "solve") ? "solve" : "lessons";
    }

    /** @param {Node} content */
    #show(content) {
      this.#shadow.textContent = "";
      this.#shadow.append(content);
    }

    /** @param {Fault} fault */
    #showFault(fault) {
      this.#show(notice(fault, () => this.connectedCallback()));
    }

    #forgetMount() {
      this.#state = this.#mounted?.state ?? this.#state;
      // A mount that never drew has kept nothing, so it must be told everything again.
      if (!this.#state) this.#changed = new Set(this.hasAttribute("page") ? [] : ATTRIBUTES);
      this.#mounted = undefined;
    }

    /** @param {Engine} loaded @param {boolean} hadFocus @param {State | undefined} state */
    #mount(loaded, hadFocus, state = this.#state) {
      const ownPage = this.hasAttribute("page") ? location.href.replace(/#.*/, "") : undefined;
      const mounted = loaded.mount({
        element: this,
        shadow: this.#shadow,
        home: { page: ownPage ?? (script && new URL("index.html", script).href), script },
        state,
        hadFocus,
        upgrade: async (isStillWanted) => {
          const full = await engine("lessons");
          if (this.#mounted !== mounted || !isStillWanted()) return;
          const hasFocus = this.matches(":focus-within");
          const live = mounted.handOver();
          this.#forgetMount();
          this.#mount(full, hasFocus, live);
        },
        solver: () => engine("lessons"),
        files: () => engine("files"),
        documents: () => engine("documents"),
        onCrash: () => {
          this.#forgetMount();
          this.#showFault(new Fault("crash"));
        },
      });
      this.#mounted = mounted;
      this.#part = loaded.part;
      this.#passOnChanges();
    }

    #passOnChanges() {
      if (!this.#mounted || this.#changed.size === 0) return;
      if (PUZZLE.some((name) => this.#changed.has(name))) this.#changed.add("step").add("autoplay");
      /** @param {string} name */
      const value = (name) => {
        const text = this.getAttribute(name);
        return BOOLEANS.includes(name) && (text === "" || text === name) ? "1" : (text ?? "");
      };
      this.#mounted.configure([...this.#changed].flatMap((name) => [name, value(name)]));
      this.#changed.clear();
    }
  }
  customElements.define("jiugong-puzzle", JiugongPuzzle);
}
