// Runs inside the page. It works the controls at random, and after each action holds what is on
// screen against the fields, with a search of its own, and against what was there before.

/** Defines `walk(count)`, which returns the faults that it met. */
export function installWalker({ seed, texts, links, wording }) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const any = (items) => items[below(items.length)];
  const root = () => document.querySelector("jiugong-puzzle").shadowRoot;
  const find = (selector) => root().querySelector(selector);
  const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
  const fire = (target, type) => target.dispatchEvent(new Event(type, { bubbles: true }));

  /** Drops, repeats or replaces a piece. */
  function damaged(text) {
    const [from, length] = [below(text.length + 1), below(6)];
    const piece = any(["", "%", "%zz", "=", "&", "9999999999999999999999", "<b>", "-1", "中"]);
    return text.slice(0, from) + piece + text.slice(from + length);
  }

  function work(control) {
    control.focus();
    if (control.options) {
      control.selectedIndex = below(control.options.length);
      fire(control, "change");
    } else if (control.type === "range") {
      control.value = below(Number(control.max) + 1);
      fire(control, "input");
    } else if (control.matches("textarea, [type=text]")) {
      control.value = below(5) ? any(texts) : damaged(any(texts));
      fire(control, "input");
    } else {
      control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    const name = control.getAttribute("aria-label") ?? control.textContent;
    return { name: control.outerHTML.slice(0, 120), control, label: name, typed: control.value };
  }

  /** A change of address is drawn a task after it has happened. */
  function arrival({ committed, finished }) {
    finished.catch(() => {});
    return committed.then(() => pause(0));
  }

  function act() {
    const roll = below(100);
    if (roll < 4) {
      const hash = `#${roll < 2 ? damaged(any(links)) : any(links)}`;
      return { name: hash, arrived: arrival(navigation.navigate(hash)) };
    }
    if (roll < 7 && navigation.canGoBack) {
      const way = navigation.canGoForward && below(2) ? "forward" : "back";
      return { name: way, arrived: arrival(navigation[way]()) };
    }
    if (roll < 12) {
      const key = any(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      return { name: key };
    }
    const selector = any([
      "[role=tab], .close-dialog",
      ".primary, .close-dialog",
      "select, [type=range], [type=text], textarea:not([readonly]), summary",
      "button, .node, .reached",
      "button",
    ]);
    // Of two dialogs, the upper has the focus.
    const within = root().activeElement?.closest("dialog") ?? find("dialog") ?? root();
    const controls = [...within.querySelectorAll(selector)];
    const control = any(controls.filter((it) => it.checkVisibility({ visibilityProperty: true })));
    return control ? work(control) : { name: "nothing" };
  }

  const distances = new Map();
  /** By a plain bidirectional BFS. Undefined if there is no path of 31 moves or fewer. */
  function distance(start, goal) {
    const key = start + goal;
    let sides = [start, goal].map((board) => ({ seen: new Set([board]), layer: [board] }));
    for (let length = 0; !distances.has(key); length++) {
      const [side, other] = sides;
      if (length > 31) distances.set(key, undefined);
      else if (side.layer.some((board) => other.seen.has(board))) distances.set(key, length);
      side.layer = side.layer.flatMap((board) => {
        const blank = board.indexOf("0");
        const cells = [-3, 3, blank % 3 > 0 ? -1 : 9, blank % 3 < 2 ? 1 : 9].map(
          (by) => blank + by,
        );
        const swap = (tile) => [...board].map((it) => (it === "0" ? tile : it === tile ? "0" : it));
        const next = cells.filter((cell) => board[cell]).map((cell) => swap(board[cell]).join(""));
        return next.filter((it) => !side.seen.has(it) && side.seen.add(it));
      });
      sides = [other, side];
    }
    return distances.get(key);
  }

  /** What the screen claims, and what it should, wherever both fields hold a plain 3×3 board. */
  function claims() {
    // Search folds its fields away, and draws the two boards.
    const drawn = [...root().querySelectorAll(".ends .small-board")].map((it) => it.ariaLabel);
    const [start, goal] = ["#start", "#goal"].map(
      (field, at) => find(field)?.value ?? drawn[at] ?? "",
    );
    if (![start, goal].every((board) => [...board].sort().join("") === "012345678")) return [];
    // Search fades what it showed until the next search comes.
    if (find(".is-behind")) return [];
    const number = (selector, pattern) => find(selector)?.textContent.match(pattern)?.[1];
    const shortest = () => String(distance(start, goal));
    const isOwn = !find(".borrowed, .out-of-date");
    const isFromStart =
      !new RegExp(wording.isFromElsewhere).test(find(".outcome")?.textContent) &&
      !find(".chip + .path, .play .editing");
    const rows = [...root().querySelectorAll(".ranking tbody tr")];
    const proven = rows.filter((row) => /^(yes|是)$/.test(row.cells[2].textContent));
    return [
      [
        isFromStart && number(".outcome .headline", /^(\d+) (moves?, shortest|步，已是最短)/),
        shortest,
      ],
      [isOwn && number(".narration .detail", /(\d+) (moves?, shortest|步，已是最短)/), shortest],
      [
        isOwn && number(".lane .detail .in-full", /(\d+) (moves?, shortest|步，已是最短)/),
        shortest,
      ],
      [number(".exercise [role=status]", /(?:, of|长度为) (\d+)/), shortest],
      ...proven.map((row) => [isOwn && row.cells[1].textContent, shortest]),
      [isFromStart && find(".path li:first-child svg")?.ariaLabel, () => start],
      [isOwn && find(".node")?.dataset.node, () => start],
    ].filter(([claim]) => claim);
  }

  const placeOf = (selector) =>
    [...root().querySelectorAll(selector)].findIndex((it) =>
      it.matches("[aria-selected=true], [aria-pressed=true]"),
    );

  /** What is on screen of the puzzle and of each finished result, by name. "" is none. */
  function belongings() {
    const texts = (selector) =>
      [...root().querySelectorAll(selector)].map((it) => it.textContent).join();
    const found = {};
    if (find("#start")) found.puzzle = `${find("#start").value} to ${find("#goal").value}`;
    if (find(".working, progress, [aria-busy=true]")) return found;
    if (find(".play:not(.game)")) found.solution = find(".play [type=range]")?.max ?? "";
    if (find(".plan"))
      found[`table ${placeOf(".lesson > .tabs > *")}`] = String(
        root().querySelectorAll(".numbers tbody tr").length || "",
      );
    const part = find(".lesson-head select")?.value;
    if (part === "pick" || part === "estimate")
      found[`quiz ${part}`] = texts(".exercise [aria-live] .detail:first-child").replace(/\D/g, "");
    return found;
  }

  /** Whether a control's label begins with one of the messages that `wording` has for this. */
  const does = (job, label) => job in wording && new RegExp(`^${wording[job]}`).test(label);

  /** The names of the belongings that an action has a right to change. */
  function concerns({ control, label, arrived }, names) {
    if (arrived) return names;
    if (!control || control.matches("[role=tab], summary")) return [];
    if (
      control.closest(".fields, .editing, .guide, .problem-fields, .graph-dialog") ||
      does("puzzle", label)
    )
      return names;
    const isMethod =
      control.matches("select, input") &&
      control.closest(".card > :is(.method, details), .settings, .lead");
    // The hand trace's buttons choose the algorithm.
    if (isMethod || control.matches(".at-worksheet ~ .row [aria-pressed]") || does("method", label))
      return names.filter((name) => name !== "puzzle");
    return names.filter((name) => does(name.split(" ")[0], label));
  }

  const known = {};
  function losses(action, concerned) {
    const lost = [];
    for (const name of concerned) delete known[name];
    for (const [name, now] of Object.entries(belongings())) {
      // A comparison goes on adding rows while a field's problem hides its progress.
      const hasGrown = name.startsWith("table") && Number(now) > Number(known[name]);
      if (known[name] && known[name] !== now && !hasGrown)
        lost.push({ name, before: known[name], now });
      window.walked.kept[name.split(" ")[0]] += known[name] ? 1 : 0;
      known[name] = now;
    }
    const { control, typed } = action;
    const isField = control?.matches("select, input, textarea");
    if (isField && root().activeElement !== control)
      lost.push({ name: "the field's focus", now: root().activeElement?.outerHTML.slice(0, 120) });
    if (isField && control.type.startsWith("text") && control.value !== typed)
      lost.push({ name: "text" });
    if (control?.matches("button") && !root().activeElement) lost.push({ name: "the focus" });
    return lost;
  }

  window.walked = { claims: 0, views: {}, kept: { puzzle: 0, solution: 0, table: 0, quiz: 0 } };
  window.walk = async (count) => {
    const faults = [];
    let lately = [];
    const checkClaims = (action) => {
      for (const [claim, truth] of claims()) {
        window.walked.claims++;
        if (claim !== truth())
          faults.push({ action: action.name, claim, truth: truth(), link: location.hash });
      }
    };
    checkClaims({ name: "the outset" });
    for (let done = 0; done < count; done++) {
      const action = act();
      const concerned = concerns(action, Object.keys(known));
      // Mostly too short for a job to end, so that the next action meets it running.
      await pause(any([0, 0, 0, 0, 0, 5, 5, 20, 20, 120]));
      await action.arrived;
      for (const loss of losses(action, concerned))
        faults.push({ action: action.name, after: [...lately], link: location.hash, ...loss });
      lately = [...lately.slice(-2), action.label ?? action.name];
      const view = find(".views [aria-selected=true]")?.textContent ?? "one view";
      window.walked.views[view] = (window.walked.views[view] ?? 0) + 1;
      checkClaims(action);
    }
    return faults;
  };
}
