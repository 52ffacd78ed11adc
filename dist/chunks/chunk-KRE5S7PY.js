import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var s=class extends Error{next;constructor(t,n){super(t),this.next=n}};export{s as a};
