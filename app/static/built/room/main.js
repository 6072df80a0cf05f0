import{actions,forgetGame}from"./chunk-CFDQ3Z4B.js";export{actions,forgetGame};
