import{KINDS,enhancePuzzles,showResult}from"./chunk-77YQZJTA.js";import"./chunk-OKANS76B.js";import"./chunk-XN553UXQ.js";import"./chunk-EKRKFRTE.js";export{KINDS,enhancePuzzles,showResult};
