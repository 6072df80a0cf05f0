import{KINDS,enhancePuzzles,showResult}from"./chunk-GROMWBZW.js";import"./chunk-OKANS76B.js";import"./chunk-XN553UXQ.js";import"./chunk-OP5TU2UM.js";export{KINDS,enhancePuzzles,showResult};
