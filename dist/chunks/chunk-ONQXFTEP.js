import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as e}from"./chunk-QTFLI5Q3.js";var o=e((p,t)=>{"use strict";t.exports=process.getBuiltinModule("http")});export{o as a};
