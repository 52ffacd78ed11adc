import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
async function t(r){let e=[];for(let a=1;;a++){let n=await r({page:a,per_page:100});if(e.push(...n),n.length<100)return e}}export{t as a};
