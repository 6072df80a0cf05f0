import{actions,forgetGame}from"./chunk-O5NIFK7G.js";export{actions,forgetGame};
