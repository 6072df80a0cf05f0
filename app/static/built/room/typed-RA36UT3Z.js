import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-OP5TU2UM.js";export{enhance,selectOldEntry};
