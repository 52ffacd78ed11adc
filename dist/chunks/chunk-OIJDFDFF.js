import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function r(n){let t=Array.from(n.slice(0,241));return`"${t.length>120?`${t.slice(0,120).join("")}\u2026`:n}"`}function e(n){return[...new Set(n.map(({code:t})=>t))]}function i(n,t){return`${n} ${t}${n===1?"":"s"}`}function o(n){return n.slice(0,7)}export{r as a,e as b,i as c,o as d};
