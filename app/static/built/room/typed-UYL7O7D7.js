import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-XGLIF2OZ.js";export{enhance,selectOldEntry};
