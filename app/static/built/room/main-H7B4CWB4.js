import{KINDS,enhancePuzzles,showResult}from"./chunk-L7RKEPIA.js";import"./chunk-OKANS76B.js";import"./chunk-XN553UXQ.js";import"./chunk-Y5RH4VKJ.js";export{KINDS,enhancePuzzles,showResult};
