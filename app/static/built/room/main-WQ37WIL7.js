import{KINDS,enhancePuzzles,showResult}from"./chunk-LQBB76X6.js";import"./chunk-OKANS76B.js";import"./chunk-XN553UXQ.js";import"./chunk-A4CE3YLH.js";export{KINDS,enhancePuzzles,showResult};
