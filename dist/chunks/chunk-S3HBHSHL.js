import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{f as r}from"./chunk-BEQ4I5EZ.js";import{a as t}from"./chunk-ZIVIOQ4R.js";async function m(o){return{source:"file",location:o,...r(await t(o,65536))}}export{m as a};
