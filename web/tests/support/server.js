import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
};

/**
 * Serves a folder on loopback. `files` maps a path to content that replaces the folder's, or to
 * null for "not found"; it may be changed while the server runs.
 */
export async function serve({
  folder = DIST,
  prefix = "/",
  headers = {},
  types = {},
  files = {},
} = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(prefix.length).replace(/(^|\/)$/, "$1index.html");
    requests.push(name);
    const body = name in files ? files[name] : await readFile(join(folder, name)).catch(() => null);
    if (body === null || !pathname.startsWith(prefix)) return response.writeHead(404).end();
    const type = { ...TYPES, ...types }[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, files, requests, close };
}
