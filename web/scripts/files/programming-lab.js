// What a programming lab needs of the browser: a class's files, the device's storage, and the site's source.

import { answer, ClassReader, isWanted, sourceFor } from "jiugong-file-bindings";
import { download, Missing } from "../loader/download.js";

/** @import { Dropped, LabPage } from "../contract.js" */

const MARKS_KEY = "jiugong-program-marks";
/** `crates/files/src/class.rs` reads no file of a folder that is larger. */
const MOST_BYTES_OF_ONE = 128 * 2 ** 20;
/** Most browsers do not say how much memory there is. */
const USUAL_GIGABYTES = 4;

/** A Python for each core, and a gigabyte for each Python. */
function pythonsAtOnce() {
  const gigabytes = Object(navigator).deviceMemory ?? USUAL_GIGABYTES;
  return Math.max(1, Math.floor(Math.min(navigator.hardwareConcurrency || 1, gigabytes)));
}

/** The trait `Browser` of `crates/files/src/page`. @param {LabPage} page */
function browserOf({ mayStore, save, saveDocument }, source = new Uint8Array()) {
  return {
    source,
    save,
    saveDocument,
    stored() {
      try {
        return (mayStore && localStorage.getItem(MARKS_KEY)) || "";
      } catch {
        return "";
      }
    },
    /** @param {string} text */
    store(text) {
      if (!mayStore) return false;
      try {
        if (text) localStorage.setItem(MARKS_KEY, text);
        else localStorage.removeItem(MARKS_KEY);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** @param {Blob} file */
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/** Nothing if the site lacks it. @param {string} name @param {string} script */
async function fileOfSite(name, script) {
  if (!script || script.startsWith("file:")) return undefined;
  try {
    return await bytesOf(await download(new URL(name, script).href, "no-cache"));
  } catch (error) {
    if (error instanceof Missing) return undefined;
    throw error;
  }
}

/** @param {Uint8Array} request @param {LabPage} page */
export async function answerLab(request, page) {
  const name = sourceFor(request);
  const source = name ? await fileOfSite(name, page.script) : undefined;
  return answer(request, browserOf(page, source));
}

/** A reader gives them in batches. @param {FileSystemDirectoryEntry} folder */
async function entriesIn(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

/** @param {ClassReader} reader @param {File | FileSystemEntry} item @param {string} path */
async function add(reader, item, path) {
  if (!isWanted(path)) return;
  if ("isDirectory" in item && item.isDirectory) {
    for (const entry of await entriesIn(/** @type {FileSystemDirectoryEntry} */ (item)))
      await add(reader, entry, path ? `${path}/${entry.name}` : entry.name);
    return;
  }
  const entry = /** @type {FileSystemFileEntry} */ (item);
  /** @type {File | undefined} */
  const file =
    item instanceof File
      ? item
      : await new Promise((resolve) => entry.file(resolve, () => resolve(undefined)));
  const isRead = file && file.size <= MOST_BYTES_OF_ONE;
  reader.add(path, isRead ? await bytesOf(file).catch(() => undefined) : undefined);
}

/** The name of the one folder that was dropped or chosen, or else nothing. @param {Dropped[]} dropped */
function folderOf([first, ...others]) {
  if (first instanceof File) return first.webkitRelativePath.split("/")[0];
  return others.length === 0 ? first.name : "";
}

/** @type {import("../contract.js").Files["readClass"]} */
export async function readClass(dropped, { encoding, lang, isExpected }, page) {
  const folder = folderOf(dropped);
  const only = dropped.length === 1 && !folder && dropped[0] instanceof File && dropped[0];
  const isZip = only && /\.zip$/i.test(only.name);
  /** @type {ClassReader | undefined} */
  let reader;
  try {
    reader = new ClassReader(folder || (only && isZip ? only.name : "."), encoding, lang);
    if (only) reader.checkSize(only.name, only.size);
    if (only && isZip) reader.addZip(await bytesOf(only));
    for (const item of isZip ? [] : dropped) {
      const whole = (item instanceof File && item.webkitRelativePath) || item.name;
      await add(reader, item, folder ? whole.slice(folder.length + 1) : whole);
    }
    const finished = reader;
    reader = undefined;
    return finished.finish(isExpected, pythonsAtOnce(), browserOf(page));
  } catch (error) {
    if (typeof error === "string") return error;
    throw error;
  } finally {
    reader?.free();
  }
}
