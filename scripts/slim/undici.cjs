// The Action's libraries use two of undici's exports, and its index would bring in WebSocket, caches and mocks too.
const Dispatcher = require("whole-undici/lib/dispatcher/dispatcher.js");

// ProxyAgent opens its tunnel with this.
Dispatcher.prototype.connect = require("whole-undici/lib/api/api-connect.js");
exports.ProxyAgent = require("whole-undici/lib/dispatcher/proxy-agent.js");
exports.fetch = require("whole-undici/lib/web/fetch/index.js").fetch;
