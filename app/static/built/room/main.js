import{actions,forgetGame}from"./chunk-5SAMT6FJ.js";export{actions,forgetGame};
