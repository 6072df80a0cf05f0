import{KINDS,enhancePuzzles,showResult}from"./chunk-4QSOKRGK.js";import"./chunk-OKANS76B.js";import"./chunk-XN553UXQ.js";import"./chunk-YDRI3D4S.js";export{KINDS,enhancePuzzles,showResult};
