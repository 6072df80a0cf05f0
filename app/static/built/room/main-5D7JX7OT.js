import{KINDS,enhancePuzzles,showResult}from"./chunk-JZMFLPVP.js";import"./chunk-QLQYNXWA.js";import"./chunk-XN553UXQ.js";import"./chunk-ES2DTV6E.js";export{KINDS,enhancePuzzles,showResult};
