import{actions,forgetGame}from"./chunk-A4CE3YLH.js";export{actions,forgetGame};
