// Undici loads HTTP/2 at once, and uses it only when asked to, which the Action's libraries never do.
exports.constants = {};
