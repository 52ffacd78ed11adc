import { once } from "node:events";
import { createServer, request as send } from "node:http";
import { connect } from "node:net";
import { afterEach } from "@jest/globals";

const ends = [];
afterEach(() => ends.splice(0).forEach((end) => end()));

/**
 * A server in front of a stand-in, until the test ends. It passes each request on unless `intercept` answers it and
 * returns true. As a proxy it opens every tunnel to the stand-in, and notes in `tunnels` where it was asked to go, and by whom.
 */
export async function relay(github, intercept = () => false) {
  const tunnels = new Set();
  const server = createServer((request, response) => {
    if (intercept(request, response)) return;
    const { url, method, headers } = request;
    const onward = send(github.url + url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  server.on("connect", (request, client) => {
    const [, credentials] = request.headers["proxy-authorization"]?.split(" ") ?? [];
    tunnels.add(credentials ? `${atob(credentials)}@${request.url}` : request.url);
    const onward = connect(new URL(github.url).port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const socket of [client, onward]) socket.on("error", () => {});
    client.pipe(onward).pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  ends.push(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;
  return { host, url: `http://${host}`, tunnels };
}
