import{KINDS,enhancePuzzles,showResult}from"./chunk-XYIYXS5K.js";import"./chunk-OKANS76B.js";import"./chunk-XN553UXQ.js";import"./chunk-JQF6DB5I.js";export{KINDS,enhancePuzzles,showResult};
