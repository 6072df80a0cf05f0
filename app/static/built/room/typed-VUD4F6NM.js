import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-EKRKFRTE.js";export{enhance,selectOldEntry};
