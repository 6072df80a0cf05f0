import{actions,forgetGame}from"./chunk-ES2DTV6E.js";export{actions,forgetGame};
