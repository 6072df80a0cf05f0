import{actions,forgetGame}from"./chunk-ORXTXMXX.js";export{actions,forgetGame};
