import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as r}from"./chunk-4YN74N3W.js";import{a as t}from"./chunk-ZIVIOQ4R.js";async function m(o){return{source:"file",location:o,...r(await t(o,65536))}}export{m as a};
