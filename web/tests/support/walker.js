// Runs inside the page. It works the controls at random, and after each action holds what is on
// screen against the fields, with a search of its own.

/** Defines `walk(count)`, which returns the faults that it met. */
export function installWalker({ seed, texts, links }) {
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
    return control.outerHTML.slice(0, 120);
  }

  function act() {
    const roll = below(100);
    if (roll < 4) {
      location.hash = roll < 2 ? damaged(any(links)) : any(links);
      return location.hash;
    }
    if (roll < 6) {
      const way = navigation.canGoForward && below(2) ? 1 : -Number(navigation.canGoBack);
      if (way) history.go(way);
      return `history ${way}`;
    }
    if (roll < 12) {
      const key = any(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]);
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      return key;
    }
    const selector = any([
      "[role=tab], .close-dialog",
      ".primary, .close-dialog",
      "select, [type=range], [type=text], textarea:not([readonly]), summary",
      "button, .node, .reached",
      "button",
    ]);
    const controls = [...(find("dialog") ?? root()).querySelectorAll(selector)];
    const control = any(controls.filter((it) => it.checkVisibility()));
    return control ? work(control) : "nothing";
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
    const [start, goal] = ["#start", "#goal"].map((field) => find(field)?.value ?? "");
    if (![start, goal].every((board) => [...board].sort().join("") === "012345678")) return [];
    const number = (selector, pattern) => find(selector)?.textContent.match(pattern)?.[1];
    const shortest = () => String(distance(start, goal));
    const rows = [...root().querySelectorAll(".ranking tbody tr")];
    const proven = rows.filter((row) => /^(yes|是)$/.test(row.cells[2].textContent));
    return [
      [number(".outcome .headline", /^(\d+) (moves?, shortest|步，已是最短)/), shortest],
      [number(".narration .detail", /(\d+) (moves?, shortest|步，已是最短)/), shortest],
      [number(".exercise [role=status]", /(?:, of|长度为) (\d+)/), shortest],
      ...proven.map((row) => [row.cells[1].textContent, shortest]),
      [find(".path:not(.chip + *) li:first-child svg")?.ariaLabel, () => start],
      [find(".game .board")?.dataset.board, () => start],
      [find(".node")?.dataset.node, () => start],
    ].filter(([claim]) => claim);
  }

  window.walked = { claims: 0, views: {} };
  window.walk = async (count) => {
    const faults = [];
    for (let done = 0; done < count; done++) {
      const action = act();
      // Mostly too short for a job to end, so that the next action meets it running.
      await pause(any([0, 0, 0, 0, 0, 5, 5, 20, 20, 120]));
      const view = find(".views [aria-selected=true]")?.textContent ?? "one view";
      window.walked.views[view] = (window.walked.views[view] ?? 0) + 1;
      for (const [claim, truth] of claims()) {
        window.walked.claims++;
        if (claim !== truth()) faults.push({ action, claim, truth: truth(), link: location.hash });
      }
    }
    // A step through the history may still be under way.
    await pause(300);
    return faults;
  };
}
