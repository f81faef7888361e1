// The functions of the global `Jiugong`.

/** @import { Parts } from "../contract.js" */

/** Arrays become text such as `[[1,2],[3,0]]`, which the board reader takes. @param {unknown} value @returns {string} */
function asText(value) {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (!isList) return typeof value === "object" && value !== null ? "{}" : String(value);
  return `[${Array.from(/** @type {ArrayLike<unknown>} */ (value), asText)}]`;
}

/** @param {string} name @param {Parts} engine */
export function api(name, engine) {
  /** @param {Jiugong.Puzzle} request @param {{ signal?: AbortSignal }} [options] */
  return async (request, options) => {
    const { signal = options?.signal, ...rest } = Object(
      typeof request === "string" ? { start: request } : request,
    );
    const loaded = await engine(name === "solve" && !("graph" in rest) ? "solve" : "lessons");
    if (rest.graph instanceof Object) rest.graph = JSON.stringify(rest.graph);
    if (name === "check" && rest.moves instanceof Blob) {
      const files = await engine("files");
      rest.moves = await files.read(rest.moves, `${rest.encoding ?? ""}`, `${rest.lang ?? ""}`);
      if (typeof rest.moves !== "string") return rest.moves;
    }
    if (name === "grade") rest.seed ??= Math.floor(Math.random() * 1e9);
    const given = Object.entries(rest).filter(([, value]) => value !== undefined && value !== null);
    const pairs = given.flatMap(([key, value]) => [key, asText(value)]);
    const reply = await loaded.call(name, pairs, signal);
    return reply ?? (await engine("lessons")).call(name, pairs, signal);
  };
}
