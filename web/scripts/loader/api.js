// The functions of the global `Jiugong`.

/** @import { Engine, Part } from "../contract.js" */

/** Arrays become text such as `[[1,2],[3,0]]`, which the board reader takes. @param {unknown} value @returns {string} */
function asText(value) {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (!isList) return typeof value === "object" && value !== null ? "{}" : String(value);
  return `[${Array.from(/** @type {ArrayLike<unknown>} */ (value), asText)}]`;
}

/** @param {string} name @param {(part: Part) => Promise<Engine>} engine */
export function api(name, engine) {
  /** @param {Jiugong.Puzzle} request @param {{ signal?: AbortSignal }} [options] */
  return async (request, options) => {
    const { signal = options?.signal, ...rest } = Object(
      typeof request === "string" ? { start: request } : request,
    );
    const loaded = await engine(name === "solve" ? "solve" : "lessons");
    const given = Object.entries(rest).filter(([, value]) => value !== undefined && value !== null);
    return loaded.call(
      name,
      given.flatMap(([key, value]) => [key, asText(value)]),
      signal,
    );
  };
}
