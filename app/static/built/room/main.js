import{actions,forgetGame}from"./chunk-DJHYJ6ST.js";export{actions,forgetGame};
