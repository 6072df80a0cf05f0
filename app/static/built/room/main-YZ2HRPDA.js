import{KINDS,enhancePuzzles,showResult}from"./chunk-3QU4JE5G.js";import"./chunk-OKANS76B.js";import"./chunk-XN553UXQ.js";import"./chunk-QNRROUOL.js";export{KINDS,enhancePuzzles,showResult};
