import{actions,forgetGame}from"./chunk-UEWMDRQJ.js";export{actions,forgetGame};
