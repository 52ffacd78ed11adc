// Importing `node:http` as a module reads all its exports, and from Node 22 on that loads Node's own undici.
module.exports = process.getBuiltinModule("http");
