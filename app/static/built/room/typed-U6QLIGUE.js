import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-ES2DTV6E.js";export{enhance,selectOldEntry};
