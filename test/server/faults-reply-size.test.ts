import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, test } from "@jest/globals";
import { createSend } from "../../src/forges/http.ts";

const MEBIBYTE = Buffer.alloc(2 ** 20, " ");

test.each([
  ["as it is sent", {}, MEBIBYTE],
  ["once it is unzipped", { "content-encoding": "gzip" }, gzipSync(MEBIBYTE)],
])("a reply that is over 64 MiB %s is refused", async (_, headers, part) => {
  const server = createServer((_request, response) => {
    response.writeHead(200, headers);
    for (let count = 0; count < 65; count++) response.write(part);
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const reply = createSend(url, { timeoutMs: 20_000 })(url, { method: "GET", headers: {} });
  await expect(reply.finally(() => server.close().closeAllConnections())).rejects.toThrow("the reply is over 64 MiB");
});
