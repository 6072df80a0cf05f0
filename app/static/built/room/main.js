import{actions,forgetGame}from"./chunk-D4UUOV5R.js";export{actions,forgetGame};
