import{actions,forgetGame}from"./chunk-KAFZ53DC.js";export{actions,forgetGame};
