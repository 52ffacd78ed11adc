import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function r({order:t,review:e}){let o=[...t.coordinators,...t.exempt,...e.reviewers,...e.override];return[...new Set(o.filter(i=>i.includes("/")))]}export{r as a};
