import{KINDS,enhancePuzzles,showResult}from"./chunk-IS3QJ72Y.js";import"./chunk-QAN74OBV.js";import"./chunk-XN553UXQ.js";import"./chunk-O5NIFK7G.js";export{KINDS,enhancePuzzles,showResult};
