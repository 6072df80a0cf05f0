import{enhance,selectOldEntry}from"./chunk-AOTWU7SV.js";import"./chunk-XN553UXQ.js";import"./chunk-YDRI3D4S.js";export{enhance,selectOldEntry};
