// A `Connection` has only `request` and `graphql`, so Octokit's method for each endpoint is never called.
exports.restEndpointMethods = exports.legacyRestEndpointMethods = () => ({});
