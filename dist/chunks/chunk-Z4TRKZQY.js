import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var t={passed:0,refused:1,failed:2,waiting:3};function o(e){return e==="refused"||e==="waiting"?t[e]:t.passed}var i={0:"passed, exempt or overridden",1:"refused",3:"waiting for a verdict"};export{t as a,o as b,i as c};
