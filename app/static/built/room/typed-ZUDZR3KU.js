import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-Y5RH4VKJ.js";export{enhance,selectOldEntry};
