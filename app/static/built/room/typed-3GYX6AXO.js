import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-A4CE3YLH.js";export{enhance,selectOldEntry};
