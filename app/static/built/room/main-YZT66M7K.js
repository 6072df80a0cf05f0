import{KINDS,enhancePuzzles,showResult}from"./chunk-OVN3DT4P.js";import"./chunk-ZFNEPQSY.js";import"./chunk-XN553UXQ.js";import"./chunk-ORXTXMXX.js";export{KINDS,enhancePuzzles,showResult};
