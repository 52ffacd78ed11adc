import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var e="ordergate",o="ordergate record",r="ordergate merged";function c(t){return t==="check"?e:o}var s="github-actions";export{e as a,o as b,r as c,c as d,s as e};
