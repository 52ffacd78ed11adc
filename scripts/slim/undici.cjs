// `pooledFetch` and the Action's libraries use this much, and undici's index would bring in fetch, WebSocket, caches and mocks too.
const Dispatcher = require("undici/lib/dispatcher/dispatcher.js");

// ProxyAgent opens its tunnel with this.
Dispatcher.prototype.connect = require("undici/lib/api/api-connect.js");
exports.ProxyAgent = require("undici/lib/dispatcher/proxy-agent.js");
exports.EnvHttpProxyAgent = require("undici/lib/dispatcher/env-http-proxy-agent.js");
exports.interceptors = { redirect: require("undici/lib/interceptor/redirect.js") };
