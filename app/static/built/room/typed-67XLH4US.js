import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-JQF6DB5I.js";export{enhance,selectOldEntry};
