import{KINDS,enhancePuzzles,showResult}from"./chunk-FCOYOFPK.js";import"./chunk-OKANS76B.js";import"./chunk-XN553UXQ.js";import"./chunk-DJHYJ6ST.js";export{KINDS,enhancePuzzles,showResult};
