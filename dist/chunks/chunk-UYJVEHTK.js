import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as c}from"./chunk-WTMPB5UH.js";import{a as r,b as t}from"./chunk-4YN74N3W.js";var n={source:"defaults",policy:r};function p(i,o){return{source:o===void 0?"repository":"owner",location:o===void 0?t:`${t} in ${o}/.github`,blob:i.oid,...c(i)}}export{n as a,p as b};
