import{actions,forgetGame}from"./chunk-Y5RH4VKJ.js";export{actions,forgetGame};
