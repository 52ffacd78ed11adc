import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var e=["worktree","branch","repo","base","task","reason","model","backend","cap-usd","wall","review","capabilities"];export{e as a};
