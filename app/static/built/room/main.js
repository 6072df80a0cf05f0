import{actions,forgetGame}from"./chunk-EKRKFRTE.js";export{actions,forgetGame};
