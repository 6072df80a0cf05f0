import{actions,forgetGame}from"./chunk-OP5TU2UM.js";export{actions,forgetGame};
