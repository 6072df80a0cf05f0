import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-D4UUOV5R.js";export{enhance,selectOldEntry};
