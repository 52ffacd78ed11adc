import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var n=class extends Error{next;constructor(r,t){super(r),this.next=t}};export{n as a};
