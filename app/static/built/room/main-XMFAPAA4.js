import{KINDS,enhancePuzzles,showResult}from"./chunk-2KNUI2YQ.js";import"./chunk-QPEBDDFJ.js";import"./chunk-XN553UXQ.js";import"./chunk-D4UUOV5R.js";export{KINDS,enhancePuzzles,showResult};
