import{actions,forgetGame}from"./chunk-6GYRL3NS.js";export{actions,forgetGame};
