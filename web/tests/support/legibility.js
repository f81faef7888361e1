/** Runs in the page. Gives a line for each text that is too small, clipped, covered or broken within a word. */
export async function illegibleTexts(leastPixels) {
  const root = document.querySelector("jiugong-puzzle").shadowRoot;
  // A tree is sized in the frame after it is made, so this waits for frames in which nothing changes.
  let stillFrames = 0;
  const changes = new MutationObserver(() => {
    stillFrames = 0;
  });
  changes.observe(root, { subtree: true, childList: true, attributes: true });
  for (let frames = 0; stillFrames++ < 3; frames++) {
    if (frames > 1000) return ["it never holds still"];
    await new Promise(requestAnimationFrame);
  }
  changes.disconnect();

  const scope = root.querySelector("dialog[open]") ?? root.querySelector(".app");
  const faults = new Set();
  const boxesOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((box) => box.width > 0.5);
  };
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);

  /** Whether a box is scrolled out of sight, cut off for good, or neither. */
  const standing = (element, box) => {
    for (const ancestor of ancestors(element)) {
      const [style, edge] = [getComputedStyle(ancestor), ancestor.getBoundingClientRect()];
      // A line's box is taller than its letters.
      const slack = box.height / 4;
      const overflows = [
        box.left < edge.left - 1 || box.right > edge.right + 1 ? style.overflowX : "visible",
        box.top < edge.top - slack || box.bottom > edge.bottom + slack
          ? style.overflowY
          : "visible",
      ];
      if (overflows.some((it) => it === "auto" || it === "scroll")) return "scrolled";
      if (overflows.some((it) => it !== "visible")) return "clipped";
    }
    return "shown";
  };

  const isCovered = (element, box) => {
    const top = root.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (!top || element.contains(top) || top.contains(element)) return false;
    const isSamePicture =
      element.ownerSVGElement && element.ownerSVGElement === top.ownerSVGElement;
    const style = getComputedStyle(top);
    const hides = top.textContent.trim() !== "" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
    const floats = ancestors(top).some((it) => getComputedStyle(it).position === "sticky");
    return hides && !isSamePicture && !floats;
  };

  const check = (node) => {
    const element = node.parentElement;
    const isShown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!node.data.trim() || !isShown || element.closest(".unseen, option, style, textarea"))
      return;
    const note = (fault) => faults.add(`${fault}: ${element.outerHTML.slice(0, 100)}`);
    const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    const scale = Math.hypot(a, b);
    const pixels = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
    for (const box of boxesOf(node)) {
      const place = standing(element, box);
      if (place === "clipped") note(place);
      if (place !== "shown") continue;
      if (pixels < leastPixels) note(`${pixels.toFixed(1)} px`);
      if (isCovered(element, box)) note("covered");
    }
    if (element.closest("code, pre")) return;
    for (const { 0: word, index } of node.data.matchAll(/(?<!\S)[A-Za-z]{2,}/g)) {
      if (boxesOf(node, index, index + word.length).length > 1) note(`“${word}” is broken`);
    }
  };

  for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
    scrollTo(0, top);
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) check(texts.currentNode);
  }
  scrollTo(0, 0);
  return [...faults];
}
