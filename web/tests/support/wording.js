// The page's own words, for tests that must know a message whatever its language or wording.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../crates/words/languages/", import.meta.url);

/** A pattern's source for a message of one line, or for each of its attributes. */
function patternOf(key, file) {
  const message = new RegExp(`^${key} =(.*(?:\\n +\\..*)*)`, "m");
  const found = readFileSync(new URL(file, FOLDER), "utf8").match(message);
  if (!found) throw new Error(`${file} has no message ${key}`);
  const values = found[1].split(/\n +\.\S+ =/).map((it) => it.trim());
  const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return values
    .filter(Boolean)
    .map((value) =>
      value
        .split(/\{.*?\}/)
        .map(escaped)
        .join(".*"),
    )
    .join("|");
}

/** A pattern's source for any of these messages, whose keys stand between spaces. */
export function anyOf(keys) {
  const files = readdirSync(FOLDER).filter((name) => name.endsWith(".ftl"));
  const patterns = keys.split(/\s+/).flatMap((key) => files.map((file) => patternOf(key, file)));
  return `(?:${patterns.join("|")})`;
}
