// A plain file host on the loopback address: `node packaging/serve.js FOLDER PORT`.
import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string | undefined>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".txt": "text/plain" };

/**
 * Gives the server once it listens, and the address of the folder.
 * @param {string} folder
 * @param {number} port 0 for any.
 */
export async function serve(folder, port) {
  const server = http.createServer(async (request, response) => {
    try {
      // Normalising an absolute path leaves no way up.
      const name = path.normalize(decodeURIComponent(new URL(request.url ?? "", "http://host").pathname).replace(/\/$/, "/index.html"));
      const bytes = await fs.readFile(path.join(folder, name));
      response.setHeader("Content-Type", TYPES[path.extname(name)] ?? "application/octet-stream").end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(`serving ${(await serve(process.argv[2], Number(process.argv[3]))).url}`);
}
