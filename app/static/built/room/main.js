import{actions,forgetGame}from"./chunk-YDRI3D4S.js";export{actions,forgetGame};
