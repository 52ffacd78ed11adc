import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,c as s}from"./chunk-3Q6L33SW.js";import{a as e}from"./chunk-Z47LU7XU.js";function l(n,o){return n.map(r=>`${[e(s(r)),o.bold(r.code)].filter(Boolean).join("  ")}
  ${e(r.message)}
  Next: ${e(r.next)}`).join(`

`)}function f(n,o,r){let i=d(n),p=Math.max(0,...i.map(({key:t})=>t.length));return i.map(({key:t,value:m})=>`  ${o.dim(t.padEnd(p))}  ${e(m)}${r?o.dim(`  (${r(t)})`):""}`).join(`
`)}export{l as a,f as b};
