import{KINDS,enhancePuzzles,showResult}from"./chunk-F33RF2AE.js";import"./chunk-OKANS76B.js";import"./chunk-XN553UXQ.js";import"./chunk-EELTPS75.js";export{KINDS,enhancePuzzles,showResult};
