import{actions,forgetGame}from"./chunk-QNRROUOL.js";export{actions,forgetGame};
