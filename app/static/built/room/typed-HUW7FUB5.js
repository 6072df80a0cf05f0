import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-6GYRL3NS.js";export{enhance,selectOldEntry};
