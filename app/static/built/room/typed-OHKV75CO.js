import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-O5NIFK7G.js";export{enhance,selectOldEntry};
