import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-3FARAAZ6.js";import{createReadStream as a}from"node:fs";async function i(e,s){let t=[],n=0;try{for await(let r of e==="-"?process.stdin:a(e))if(t.push(r),n+=r.length,n>s)break}catch(r){throw o(Object.assign(r,{path:e}))}return Buffer.concat(t)}export{i as a};
