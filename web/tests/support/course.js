/** A course page at `course.html`, beside the built files. */
export function coursePage(body, { script = "jiugong.js", head = "" } = {}) {
  const tag = script ? `<script src="${script}"></script>` : "";
  const icon = '<link rel="icon" href="data:,">';
  return {
    "course.html": `<!doctype html><meta charset="utf-8"><title>Course</title>${icon}${head}${tag}<body>${body}`,
  };
}

/** 80 moves from the goal: no search here ends on it while a test runs. */
export const ENDLESS = "0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1";

/** Far beyond a shortest path. */
export const SIX_BY_SIX = Array.from({ length: 36 }, (_, cell) => (cell * 5) % 36).join(",");
