import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-CFDQ3Z4B.js";export{enhance,selectOldEntry};
