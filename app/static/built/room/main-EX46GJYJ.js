import{KINDS,enhancePuzzles,showResult}from"./chunk-SMWKBS66.js";import"./chunk-FW6KLLI7.js";import"./chunk-XN553UXQ.js";import"./chunk-KAFZ53DC.js";export{KINDS,enhancePuzzles,showResult};
