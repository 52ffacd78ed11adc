import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-M4DVGVIT.js";import{d as i}from"./chunk-QTFLI5Q3.js";var t=i(o(),1);function c(){let e=new t.EnvHttpProxyAgent;return(n,r)=>(0,t.fetch)(n,{...r,dispatcher:e})}export{c as proxiedFetch};
