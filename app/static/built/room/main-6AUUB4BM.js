import{KINDS,enhancePuzzles,showResult}from"./chunk-DFXJ3WAL.js";import"./chunk-OKANS76B.js";import"./chunk-XN553UXQ.js";import"./chunk-XGLIF2OZ.js";export{KINDS,enhancePuzzles,showResult};
