// Octokit's JSON looks for huge integers, which none of our calls has. On Node 20 it also mangles text that ends like `"12n`.
exports.JSONParse = JSON.parse;
exports.JSONStringify = JSON.stringify;
