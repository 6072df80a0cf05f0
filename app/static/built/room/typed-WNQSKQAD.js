import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-5SAMT6FJ.js";export{enhance,selectOldEntry};
