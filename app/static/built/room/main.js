import{actions,forgetGame}from"./chunk-XGLIF2OZ.js";export{actions,forgetGame};
