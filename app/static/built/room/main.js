import{actions,forgetGame}from"./chunk-JQF6DB5I.js";export{actions,forgetGame};
