import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-DJHYJ6ST.js";export{enhance,selectOldEntry};
