import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a}from"./chunk-HYAA5U4S.js";import{a as y,b as O}from"./chunk-6U736HBV.js";import{b as u,d as b,e as v,f as D}from"./chunk-3Q6L33SW.js";import{a as s}from"./chunk-Z47LU7XU.js";import{c as $}from"./chunk-ZYVVN5LA.js";function j(r){let{state:t,pull:c,refusals:n,notices:o,policy:p,owed:f,verdicts:l,subject:i,override:m}=r,{record:d,...e}=r.order??{record:void 0};return{schema:1,state:t,title:a(r),pull:c,refusals:n,notices:o,record:d,order:"path"in e?e:void 0,policy:p,owed:f,verdicts:l,subject:i,override:m}}function N(r,t){let{state:c,order:n,override:o,subject:p,verdicts:f}=r,l=$(c)?t.green:c==="waiting"?t.yellow:t.red,i=(e,g)=>g.some(Boolean)?[t.bold(e),...g.filter(Boolean)].join(`
`):"",m=e=>e&&`  ${s(e)}`,d=e=>y(e,t);return[t.bold(l(s(a(r)))),d(r.refusals),o&&`Reason: ${s(o.reason)}

${i("Overruled",[d(o.overruled)])}`,i("Notices",[d(r.notices)]),n&&i("Record",[O(n.record,t,e=>u(r,n,e)),n.absent.length>0&&t.dim(`  Absent: ${n.absent.join(", ")}`)]),i("Reviews",[b(r),...f.map(e=>`${e.reviewer}: ${e.verdict}, ${v(e)}`)].map(m)),i("Merge subject",[m(p)]),t.dim(s(D(r)))].filter(Boolean).join(`

`)}export{j as a,N as b};
