// Undici loads HTTP/2 at once, and uses it only when asked to, which nothing here does.
exports.constants = {};
