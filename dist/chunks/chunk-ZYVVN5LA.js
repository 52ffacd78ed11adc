import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var i=["passed","exempt","overridden","waiting","refused"];function n(e){return i.findLast(t=>e.some(r=>r.state===t))}function o(e){return e!=="waiting"&&e!=="refused"}export{i as a,n as b,o as c};
