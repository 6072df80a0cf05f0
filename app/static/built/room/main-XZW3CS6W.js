import{KINDS,enhancePuzzles,showResult}from"./chunk-SWYPBTND.js";import"./chunk-OKANS76B.js";import"./chunk-XN553UXQ.js";import"./chunk-CFDQ3Z4B.js";export{KINDS,enhancePuzzles,showResult};
